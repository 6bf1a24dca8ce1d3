// The clipboard API exists only on HTTPS and localhost; copying a selection works on a LAN too.
document.addEventListener("click", ({ target }) => {
  const { copies, done, failed } = target.dataset;
  if (!copies) return;
  const box = document.getElementById(copies);
  if (box.setSelectionRange) {
    box.focus();
    box.setSelectionRange(0, box.value.length);
  } else {
    getSelection().selectAllChildren(box);
  }
  target.parentNode.querySelector("[role=status]").textContent = document.execCommand("copy") ? done : failed;
});
