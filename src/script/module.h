/* module.h: the one export of the module that links JavaScriptCore. */
#pragma once

#include "base/macros.h"
#include "script/script.h"

/* Does what script_run promises. */
EXPORTED sheen_canvas *script_module_run(const script_desc *desc, char **error);
