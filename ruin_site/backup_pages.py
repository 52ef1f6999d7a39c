"""The Backups page: download a backup, or restore one."""

import shutil
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.models import User
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST
from filelock import FileLock

from cards.errors import BadInput
from cards.files import writable
from cards.models import Unit
from cards.pages.repeats import repeatable
from ruin_site.backups.archive import write_backup
from ruin_site.backups.keeping import KEPT, keep_file, kept, made_at, reason_for
from ruin_site.command_line import as_typed
from ruin_site.models import Link, Purpose
from ruin_site.restoring import restore, summarise


def backups(request: HttpRequest) -> HttpResponse:
    rows = [
        {
            "name": path.name,
            "reason": reason_for(path).replace("-", " "),
            "made": made_at(path),
            "size": path.stat().st_size,
        }
        for path in kept()
    ]
    context = {
        "backups": rows,
        "folder": settings.BACKUP_DIR,
        "days": KEPT["daily"],
        "largest": settings.MAX_REQUEST_BYTES // 10**6,
        "command": as_typed("restore FILE"),
    }
    return render(request, "backups/backups.html", context)


@repeatable
@require_POST
def download(request: HttpRequest) -> FileResponse:
    file = TemporaryFile(dir=writable(settings.HOME))  # noqa: SIM115 (the response closes it)
    write_backup(file)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=f"ruin-{timezone.localdate()}.zip")


@repeatable
@require_POST
def upload(request: HttpRequest) -> HttpResponse:
    if not (files := request.FILES.getlist("file")):
        messages.error(request, "Choose a backup file first.")
        return redirect("backups")
    path = keep_file("uploaded", partial(shutil.copyfileobj, files[0]))
    return redirect("restore-backup", path.name)


@repeatable
def confirm_restore(request: HttpRequest, name: str) -> HttpResponse:
    backup = next((path for path in kept() if path.name == name), None)
    if backup is None:
        raise Http404
    try:
        if request.method == "POST":
            return _restore(request, backup)
        context = {"backup": summarise(backup), "cards": Unit.objects.count()}
    except BadInput as fault:
        messages.error(request, str(fault).replace(str(backup), "That file"))
        if reason_for(backup) == "uploaded":
            backup.unlink(missing_ok=True)
        return redirect("backups")
    return render(request, "backups/restore.html", context)


def _restore(request: HttpRequest, backup: Path) -> HttpResponse:
    with FileLock(settings.HOME / "restore.lock"):
        # A restore ends every session, so a second click that waited here finds its own gone.
        if request.session.exists(request.session.session_key or ""):
            restore(backup)
    logout(request)
    messages.success(request, "The backup is restored.")
    if User.objects.exists():
        return redirect("sign-in")
    return redirect(Link.issue(Purpose.FIRST_ACCOUNT))
