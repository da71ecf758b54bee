"""Watches what a page of the static site and its worker say to each other."""

WATCH_WORKER = """{
  window.watched = { workers: 0, jobs: [] };
  const post = Worker.prototype.postMessage;
  const known = new WeakSet();
  Worker.prototype.postMessage = function (message) {
    watched.jobs.push({ operation: message.operation, views: [] });
    post.call(this, message);
    if (known.has(this)) return;
    known.add(this);
    watched.workers += 1;
    // The page's own listener comes first, and has begun the next job by then.
    this.addEventListener("message", ({ data }) => {
      const job = watched.jobs.find((each) => !each.isDone);
      if (data.view) job?.views.push(data.view);
      else if (job && !data.startup) Object.assign(job, data, { isDone: data.done });
    });
  };
}"""
