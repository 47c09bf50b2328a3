"""Prints the name of the GL renderer, with no window and no Kivy.

It is run as a process of its own, because a broken driver can crash or hang whoever loads it.
"""

import ctypes
import sys
from ctypes import c_char_p, c_int, c_void_p

_PLATFORM_SURFACELESS = 0x31DD
_CLIENT_VERSION = 0x3098
_END = 0x3038
_GL_RENDERER = 0x1F01


def renderer() -> str:
    """Raises `OSError` if there is none."""
    egl = ctypes.CDLL("libEGL.so.1")
    for name in ("eglGetPlatformDisplay", "eglCreateContext", "eglGetProcAddress"):
        getattr(egl, name).restype = c_void_p
    display = c_void_p(egl.eglGetPlatformDisplay(_PLATFORM_SURFACELESS, None, None))
    if not display or not egl.eglInitialize(display, None, None):
        raise OSError("EGL has no driver")
    wanted = (c_int * 3)(_CLIENT_VERSION, 2, _END)
    context = c_void_p(egl.eglCreateContext(display, None, None, wanted))
    if not context or not egl.eglMakeCurrent(display, None, None, context):
        raise OSError("the driver does not offer OpenGL ES 2")
    get_string = ctypes.CFUNCTYPE(c_char_p, c_int)(egl.eglGetProcAddress(b"glGetString"))
    return str(get_string(_GL_RENDERER), errors="replace")


if __name__ == "__main__":
    try:
        print(renderer())
    except OSError as error:
        sys.exit(str(error))
