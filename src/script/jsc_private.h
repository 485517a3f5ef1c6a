/* jsc_private.h: functions that JavaScriptCore exports but declares in no installed header.
 * CMakeLists.txt checks that they are there. */
#pragma once

#include <JavaScriptCore/JavaScript.h>

/* Called after `seconds` of processor time; returning true ends the running script. */
typedef bool JSShouldTerminateCallback(JSContextRef ctx, void *context);
void JSContextGroupSetExecutionTimeLimit(JSContextGroupRef group, double seconds,
                                         JSShouldTerminateCallback *callback, void *context);
void JSContextGroupClearExecutionTimeLimit(JSContextGroupRef group);

/* `function` receives a promise and its reason. */
void JSGlobalContextSetUnhandledRejectionCallback(JSGlobalContextRef ctx, JSObjectRef function,
                                                  JSValueRef *exception);
