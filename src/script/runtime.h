/* runtime.h: starts our own JavaScript, the files of js/, which are embedded at build time. */
#pragma once

#include <JavaScriptCore/JavaScript.h>

/* Returns the exports of js/main.js, or NULL with *thrown set. */
JSObjectRef runtime_load(JSContextRef ctx, JSValueRef *thrown);
