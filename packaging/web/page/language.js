// Chooses the language of the page's own messages, and hides the first of them. It is in old
// JavaScript, for the browsers that can run nothing else.
(function () {
    var first = /\b(en|fi)\b/.exec(String(navigator.languages || navigator.language));
    document.documentElement.lang = first ? first[1] : "en";
    var message = document.getElementById("unsupported");
    if (message)
        message.hidden = "BroadcastChannel" in window && "WebAssembly" in window;
})();
