(() => {
  const input = document.querySelector(".tb-filter");
  const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const nameOf = (row) => (row.querySelector("summary, th") ?? row).textContent;
  let rows;
  const filter = () => {
    rows ??= [...document.querySelectorAll("[data-names] > *")].map((row) => [row, fold(nameOf(row))]);
    const words = fold(input.value).split(/[\s,]+/).filter(Boolean);
    for (const [row, name] of rows) {
      const hidden = !words.every((word) => name.includes(word));
      if (row.hidden !== hidden) row.hidden = hidden;
    }
    const found = document.querySelectorAll(".tb-standings > tbody > :not([hidden])").length;
    document.querySelector(".tb-found").textContent = words.length ? `${found || "No"} match${found === 1 ? "" : "es"}` : "";
  };
  // A link may lead to a row that the filter hides, or to a card that an older browser leaves shut.
  const reveal = () => {
    const target = document.getElementById(location.hash.slice(1));
    if (target?.closest("[hidden]")) {
      input.value = "";
      filter();
    }
    target?.closest("details")?.setAttribute("open", "");
    target?.scrollIntoView();
  };
  input.hidden = false;
  input.addEventListener("input", filter);
  addEventListener("hashchange", reveal);
  reveal();
})();
