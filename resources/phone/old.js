// Any browser can read this. Those that have replaceChildren have all else that the page needs.
if (window.Element && Element.prototype.replaceChildren) document.documentElement.className = "able";
