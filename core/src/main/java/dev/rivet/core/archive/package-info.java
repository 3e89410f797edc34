/// Static libraries in the `ar` format, ordinary and thin.
///
/// [dev.rivet.core.archive.Archive] maps a file and decodes only its symbol index and the members
/// that are asked for. [dev.rivet.core.archive.ArchiveWriter] writes one. Commons Compress parses
/// and writes the member headers.
@NullMarked
package dev.rivet.core.archive;

import org.jspecify.annotations.NullMarked;
