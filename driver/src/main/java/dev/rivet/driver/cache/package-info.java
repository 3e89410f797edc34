/// What one build keeps for the next.
///
/// A [dev.rivet.driver.cache.BuildCache] is a folder of results, each under a
/// [dev.rivet.driver.cache.Key] of all that it depends on. A build uses it through a
/// [dev.rivet.driver.cache.Memo].
@NullMarked
package dev.rivet.driver.cache;

import org.jspecify.annotations.NullMarked;
