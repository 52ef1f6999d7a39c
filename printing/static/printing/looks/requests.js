/** Posts to the site with a form's token. */
export async function post(form, url, body) {
  body.set("csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value);
  const response = await fetch(url, { method: "POST", body });
  if (!response.ok || response.redirected) throw new Error(response.statusText);
  return response;
}

export function postPicture(form, url, file) {
  const body = new FormData();
  body.set("picture", file);
  return post(form, url, body);
}

/** Calls made while `work` is running become one more run, so a slow server is never flooded. */
export function oneAtATime(work) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await work();
      }
    } finally {
      running = false;
    }
  };
}
