"""Deletes the files that no recent publish names. Only the holder of the writer's lock may call it."""

from datetime import datetime, timedelta
from pathlib import Path

from decant.errors import DecantError
from decant.store.snapshot import Manifest, Snapshot, read_manifest

# A reader takes no lock. It has this long to finish with a publish after the next one replaced it.
GRACE = timedelta(hours=12)


def _history(store: Snapshot) -> list[tuple[Path, Manifest | None]]:
    """Newest first. A killed run can leave a manifest that never went live."""
    found = []
    for path in sorted(store.home.manifests.glob("*.json"), reverse=True):
        try:
            manifest = read_manifest(path)
        except DecantError:
            manifest = None
        found.append((path, manifest if manifest and manifest.version <= store.manifest.version else None))
    return found


def clear_snapshots(store: Snapshot, now: datetime) -> None:
    """A publish from before an erasure gets no grace, so a run completes a `forget` that was cut short."""
    kept, replaced_at, doomed = [store.manifest], None, []
    for path, manifest in _history(store):
        if manifest is None:
            doomed.append(path)
            continue
        is_recent = replaced_at is not None and now - replaced_at < GRACE
        is_clean = manifest.version >= store.manifest.erased_in
        if manifest.version == store.manifest.version or (is_recent and is_clean):
            kept.append(manifest)
        else:
            doomed.append(path)
        replaced_at = datetime.fromisoformat(manifest.published_at)
    named = {Path(name).stem for manifest in kept for files in manifest.tables.values() for name in files}
    doomed += [path for path in store.home.tables.glob("*/*") if path.stem not in named]
    for path in (*doomed, *store.home.manifests.glob("*.tmp")):
        path.unlink(missing_ok=True)
