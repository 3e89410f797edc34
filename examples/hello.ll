; The smallest program: `rivet run examples/hello.ll`.
; It names no target, so it is compiled for rv64gc, and `puts` comes from rivet's own C library.

@greeting = private constant [15 x i8] c"Hello, RISC-V!\00"

declare i32 @puts(ptr)

define i32 @main() {
  call i32 @puts(ptr @greeting)
  ret i32 0
}
