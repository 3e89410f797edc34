/// Stack frames. [FrameBuilder] is the pass: it places the slots ([FrameLayout]), decides where the
/// frame and each saved register are needed ([ShrinkWrapper]), turns slots into addresses
/// ([SlotResolver]), and adds the code that builds and removes the frame ([Prologues]).
@NullMarked
package dev.rivet.compiler.frame;

import org.jspecify.annotations.NullMarked;
