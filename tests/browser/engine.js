// Asks the engine as a page does, on the channel that all of a site's tabs share.
window.engine = (() => {
  let channel, run;
  const waiting = new Map();

  function send(id) {
    if (run) channel.postMessage({ type: "request", id, run, request: waiting.get(id).request });
  }

  function hear({ data }) {
    if (data.type === "running" && data.run !== run) {
      run = data.run;
      for (const id of waiting.keys()) send(id);
    } else if (data.type === "reply") {
      waiting.get(data.id)?.resolve(data.reply);
      waiting.delete(data.id);
    }
  }

  async function ask(method, path, body = "") {
    if (!channel) {
      const release = document.querySelector("meta[name=engine]").content;
      channel = new BroadcastChannel(`ohhell${encodeURIComponent(location.pathname)} ${release}`);
      channel.onmessage = hear;
      channel.postMessage({ type: "hello" });
    }
    const headers = [["content-type", "application/json"]];
    const request = { method, url: location.origin + path, headers, body: new TextEncoder().encode(body) };
    const began = performance.now();
    const reply = await new Promise((resolve) => {
      const id = crypto.randomUUID();
      waiting.set(id, { request, resolve });
      send(id);
    });
    return { status: reply.status, text: new TextDecoder().decode(reply.body), ms: performance.now() - began };
  }

  return { ask };
})();
