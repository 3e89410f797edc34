/// The vectorisers, for targets that have V or one of its subsets.
///
/// [dev.rivet.compiler.optimize.vector.LoopVectorizer] makes a loop of scalable vectors, in which
/// each trip asks the machine how many lanes it may take. So the code suits any VLEN, and leaves no
/// trips over. [dev.rivet.compiler.optimize.vector.StraightLineVectorizer] joins stores to adjacent
/// addresses into one store of a fixed vector.
@NullMarked
package dev.rivet.compiler.optimize.vector;

import org.jspecify.annotations.NullMarked;
