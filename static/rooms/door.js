// A pupil who was taken out of a room goes back in as soon as the teacher readmits them.

const ASK_MILLISECONDS = 2000;

const door = document.getElementById("door");
let wasBarred = door.hasAttribute("data-is-barred");

async function ask() {
  const status = (await fetch(door.dataset.room, { method: "HEAD" }).catch(() => null))?.status;
  wasBarred ||= status === 403;
  if (status !== 200) setTimeout(ask, ASK_MILLISECONDS);
  else if (wasBarred) door.submit();
}

ask();
