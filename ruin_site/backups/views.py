from tempfile import TemporaryFile

from django.conf import settings
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_POST

from cards.files import writable
from ruin_site.backups.archive import write_backup
from ruin_site.backups.keeping import KEPT, kept, made_at


def backups(request: HttpRequest) -> HttpResponse:
    rows = [
        {"name": path.name, "made": made_at(path), "size": path.stat().st_size} for path in kept()
    ]
    context = {"backups": rows, "folder": settings.BACKUP_DIR, "days": KEPT["daily"]}
    return render(request, "backups/backups.html", context)


@require_POST
def download(request: HttpRequest) -> FileResponse:
    file = TemporaryFile(dir=writable(settings.HOME))  # noqa: SIM115 (the response closes it)
    write_backup(file)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=f"ruin-{timezone.localdate()}.zip")
