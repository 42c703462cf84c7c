#pragma once

namespace hiki {

class Application;

/// Lets the browser tests read what the canvas shows, and change nothing. The module gets
/// `items()`, the named items in sight as JSON, and `shown()`, the game's events that have been
/// seen.
void allowInspection(Application& application);

} // namespace hiki
