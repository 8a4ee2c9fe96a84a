// This script runs in any browser. One that has replaceChildren supports everything the page needs.
if (window.Element && Element.prototype.replaceChildren) document.documentElement.className = "able";
