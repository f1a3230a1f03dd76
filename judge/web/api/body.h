#pragma once

#include "judge/web/http.h"

namespace judge::web {

/// Reads a JSON body as if it were a form. A number or a boolean becomes its text, and null is left
/// out. An object is a file, with a `name` and either `text` or `base64`. An empty body has no
/// fields.
Form fields_in(const Request& request);

}  // namespace judge::web
