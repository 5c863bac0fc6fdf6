"""Fetching a clip that a manifest gives by URL and hash."""

from filelock import FileLock

from scenescape.common.errors import ScenescapeError
from scenescape.sounds.manifest import Clip

TIMEOUT_S = 30


def download(clip: Clip) -> None:
    """The file appears only when it is whole and has its hash. A damaged copy is replaced."""
    import pooch
    import requests

    assert clip.file is not None
    folder, name = clip.file.parent, clip.file.name
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / f".{name}.lock"):
            fetch = pooch.HTTPDownloader(timeout=TIMEOUT_S)
            pooch.retrieve(clip.url, f"sha256:{clip.sha256}", name, folder, downloader=fetch)
        return
    except requests.HTTPError as error:
        reason = f"the server answered {error.response.status_code} {error.response.reason}"
    except requests.exceptions.ChunkedEncodingError:
        reason = "the connection was cut"
    except requests.RequestException as error:
        reason = f"the server cannot be reached ({type(error).__name__})"
    except OSError as error:
        reason = f"cannot write to {folder}: {error.strerror}"
    except ValueError:
        reason = "what came does not have its manifest's sha256"
    raise ScenescapeError(f"could not download {clip.path} from {clip.url}: {reason}")
