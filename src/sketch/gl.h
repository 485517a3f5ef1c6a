/* gl.h: the table through which the sketch layer makes every EGL and OpenGL ES call. */
#pragma once

#define EGL_EGL_PROTOTYPES 0
#define GL_GLES_PROTOTYPES 0
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <stdbool.h>

#include "base/engine.h"
#include "sheen/sheen.h"

#define GL_FUNCTIONS(F)                                                                            \
    F(PFNEGLBINDAPIPROC, eglBindAPI)                                                               \
    F(PFNEGLCHOOSECONFIGPROC, eglChooseConfig)                                                     \
    F(PFNEGLCREATECONTEXTPROC, eglCreateContext)                                                   \
    F(PFNEGLCREATEPBUFFERSURFACEPROC, eglCreatePbufferSurface)                                     \
    F(PFNEGLDESTROYCONTEXTPROC, eglDestroyContext)                                                 \
    F(PFNEGLDESTROYSURFACEPROC, eglDestroySurface)                                                 \
    F(PFNEGLGETCURRENTCONTEXTPROC, eglGetCurrentContext)                                           \
    F(PFNEGLGETCURRENTDISPLAYPROC, eglGetCurrentDisplay)                                           \
    F(PFNEGLGETCURRENTSURFACEPROC, eglGetCurrentSurface)                                           \
    F(PFNEGLGETDISPLAYPROC, eglGetDisplay)                                                         \
    F(PFNEGLGETERRORPROC, eglGetError)                                                             \
    F(PFNEGLINITIALIZEPROC, eglInitialize)                                                         \
    F(PFNEGLMAKECURRENTPROC, eglMakeCurrent)                                                       \
    F(PFNEGLQUERYAPIPROC, eglQueryAPI)                                                             \
    F(PFNEGLQUERYSTRINGPROC, eglQueryString)                                                       \
    F(PFNGLACTIVETEXTUREPROC, glActiveTexture)                                                     \
    F(PFNGLATTACHSHADERPROC, glAttachShader)                                                       \
    F(PFNGLBINDBUFFERPROC, glBindBuffer)                                                           \
    F(PFNGLBINDFRAMEBUFFERPROC, glBindFramebuffer)                                                 \
    F(PFNGLBINDRENDERBUFFERPROC, glBindRenderbuffer)                                               \
    F(PFNGLBINDTEXTUREPROC, glBindTexture)                                                         \
    F(PFNGLBLENDFUNCPROC, glBlendFunc)                                                             \
    F(PFNGLBUFFERDATAPROC, glBufferData)                                                           \
    F(PFNGLCHECKFRAMEBUFFERSTATUSPROC, glCheckFramebufferStatus)                                   \
    F(PFNGLCLEARPROC, glClear)                                                                     \
    F(PFNGLCLEARCOLORPROC, glClearColor)                                                           \
    F(PFNGLCOMPILESHADERPROC, glCompileShader)                                                     \
    F(PFNGLCREATEPROGRAMPROC, glCreateProgram)                                                     \
    F(PFNGLCREATESHADERPROC, glCreateShader)                                                       \
    F(PFNGLCULLFACEPROC, glCullFace)                                                               \
    F(PFNGLDELETEBUFFERSPROC, glDeleteBuffers)                                                     \
    F(PFNGLDELETEFRAMEBUFFERSPROC, glDeleteFramebuffers)                                           \
    F(PFNGLDELETEPROGRAMPROC, glDeleteProgram)                                                     \
    F(PFNGLDELETERENDERBUFFERSPROC, glDeleteRenderbuffers)                                         \
    F(PFNGLDELETESHADERPROC, glDeleteShader)                                                       \
    F(PFNGLDELETETEXTURESPROC, glDeleteTextures)                                                   \
    F(PFNGLDEPTHFUNCPROC, glDepthFunc)                                                             \
    F(PFNGLDEPTHMASKPROC, glDepthMask)                                                             \
    F(PFNGLDISABLEPROC, glDisable)                                                                 \
    F(PFNGLDISABLEVERTEXATTRIBARRAYPROC, glDisableVertexAttribArray)                               \
    F(PFNGLDRAWARRAYSPROC, glDrawArrays)                                                           \
    F(PFNGLDRAWELEMENTSPROC, glDrawElements)                                                       \
    F(PFNGLENABLEPROC, glEnable)                                                                   \
    F(PFNGLENABLEVERTEXATTRIBARRAYPROC, glEnableVertexAttribArray)                                 \
    F(PFNGLFRAMEBUFFERRENDERBUFFERPROC, glFramebufferRenderbuffer)                                 \
    F(PFNGLFRONTFACEPROC, glFrontFace)                                                             \
    F(PFNGLGENBUFFERSPROC, glGenBuffers)                                                           \
    F(PFNGLGENERATEMIPMAPPROC, glGenerateMipmap)                                                   \
    F(PFNGLGENFRAMEBUFFERSPROC, glGenFramebuffers)                                                 \
    F(PFNGLGENRENDERBUFFERSPROC, glGenRenderbuffers)                                               \
    F(PFNGLGENTEXTURESPROC, glGenTextures)                                                         \
    F(PFNGLGETACTIVEATTRIBPROC, glGetActiveAttrib)                                                 \
    F(PFNGLGETACTIVEUNIFORMPROC, glGetActiveUniform)                                               \
    F(PFNGLGETATTRIBLOCATIONPROC, glGetAttribLocation)                                             \
    F(PFNGLGETERRORPROC, glGetError)                                                               \
    F(PFNGLGETINTEGERVPROC, glGetIntegerv)                                                         \
    F(PFNGLGETPROGRAMINFOLOGPROC, glGetProgramInfoLog)                                             \
    F(PFNGLGETPROGRAMIVPROC, glGetProgramiv)                                                       \
    F(PFNGLGETSHADERINFOLOGPROC, glGetShaderInfoLog)                                               \
    F(PFNGLGETSHADERIVPROC, glGetShaderiv)                                                         \
    F(PFNGLGETSTRINGPROC, glGetString)                                                             \
    F(PFNGLGETUNIFORMLOCATIONPROC, glGetUniformLocation)                                           \
    F(PFNGLLINKPROGRAMPROC, glLinkProgram)                                                         \
    F(PFNGLREADPIXELSPROC, glReadPixels)                                                           \
    F(PFNGLSHADERSOURCEPROC, glShaderSource)                                                       \
    F(PFNGLTEXIMAGE2DPROC, glTexImage2D)                                                           \
    F(PFNGLTEXPARAMETERIPROC, glTexParameteri)                                                     \
    F(PFNGLUNIFORM1FVPROC, glUniform1fv)                                                           \
    F(PFNGLUNIFORM1IVPROC, glUniform1iv)                                                           \
    F(PFNGLUNIFORM1UIVPROC, glUniform1uiv)                                                         \
    F(PFNGLUNIFORM2FVPROC, glUniform2fv)                                                           \
    F(PFNGLUNIFORM2IVPROC, glUniform2iv)                                                           \
    F(PFNGLUNIFORM2UIVPROC, glUniform2uiv)                                                         \
    F(PFNGLUNIFORM3FVPROC, glUniform3fv)                                                           \
    F(PFNGLUNIFORM3IVPROC, glUniform3iv)                                                           \
    F(PFNGLUNIFORM3UIVPROC, glUniform3uiv)                                                         \
    F(PFNGLUNIFORM4FVPROC, glUniform4fv)                                                           \
    F(PFNGLUNIFORM4IVPROC, glUniform4iv)                                                           \
    F(PFNGLUNIFORM4UIVPROC, glUniform4uiv)                                                         \
    F(PFNGLUNIFORMMATRIX2FVPROC, glUniformMatrix2fv)                                               \
    F(PFNGLUNIFORMMATRIX2X3FVPROC, glUniformMatrix2x3fv)                                           \
    F(PFNGLUNIFORMMATRIX2X4FVPROC, glUniformMatrix2x4fv)                                           \
    F(PFNGLUNIFORMMATRIX3FVPROC, glUniformMatrix3fv)                                               \
    F(PFNGLUNIFORMMATRIX3X2FVPROC, glUniformMatrix3x2fv)                                           \
    F(PFNGLUNIFORMMATRIX3X4FVPROC, glUniformMatrix3x4fv)                                           \
    F(PFNGLUNIFORMMATRIX4FVPROC, glUniformMatrix4fv)                                               \
    F(PFNGLUNIFORMMATRIX4X2FVPROC, glUniformMatrix4x2fv)                                           \
    F(PFNGLUNIFORMMATRIX4X3FVPROC, glUniformMatrix4x3fv)                                           \
    F(PFNGLUSEPROGRAMPROC, glUseProgram)                                                           \
    F(PFNGLVERTEXATTRIBPOINTERPROC, glVertexAttribPointer)                                         \
    F(PFNGLVIEWPORTPROC, glViewport)

/* Only some drivers have these. An address proves nothing: glvnd makes one up for any name. */
#define GL_OPTIONAL_FUNCTIONS(F)                                                                   \
    F(PFNEGLGETPLATFORMDISPLAYEXTPROC, eglGetPlatformDisplayEXT)                                   \
    F(PFNEGLQUERYDEVICESTRINGEXTPROC, eglQueryDeviceStringEXT)                                     \
    F(PFNEGLQUERYDEVICESEXTPROC, eglQueryDevicesEXT)                                               \
    F(PFNGLBLITFRAMEBUFFERPROC, glBlitFramebuffer)                                                 \
    F(PFNGLGETFAULTSHEENPROC, glGetFaultSHEEN)                                                     \
    F(PFNGLRENDERBUFFERSTORAGEMULTISAMPLEPROC, glRenderbufferStorageMultisample)                   \
    F(PFNGLSHADEROPTIONSSHEENPROC, glShaderOptionsSHEEN)

typedef struct gl_api {
#define DECLARE_FUNCTION(type, name) type name;
    GL_FUNCTIONS(DECLARE_FUNCTION)
    GL_OPTIONAL_FUNCTIONS(DECLARE_FUNCTION)
#undef DECLARE_FUNCTION
} gl_api;

typedef void *gl_proc_address_fn(const char *name);

bool gl_load(gl_api *gl, gl_proc_address_fn *proc_address, sheen_error *err);
