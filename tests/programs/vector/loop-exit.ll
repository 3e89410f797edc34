; options: -march=rv64gcv --opt=off
; vlen: 128 512
; The accesses that end a loop suit both the 16-bit lanes of its next trip and the 32-bit lanes
; after it. Whichever vtype they get, the code after the loop must know it.

@halves = global [8 x i16] zeroinitializer
@words = global [8 x i32] [i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535]
@copy = global [8 x i32] zeroinitializer

define internal void @twice(i64 %count) noinline {
entry:
  br label %loop
loop:
  %left = phi i64 [ %count, %entry ], [ %rest, %loop ]
  %vl = call i64 @llvm.riscv.vsetvli.i64(i64 %left, i64 1, i64 7)
  %h = call <vscale x 2 x i16> @llvm.riscv.vle(<vscale x 2 x i16> poison, ptr @halves, i64 %vl)
  %hh = call <vscale x 2 x i16> @llvm.riscv.vadd(<vscale x 2 x i16> poison, <vscale x 2 x i16> %h, <vscale x 2 x i16> %h, i64 %vl)
  call void @llvm.riscv.vse(<vscale x 2 x i16> %hh, ptr @halves, i64 %vl)
  call void asm sideeffect "", "~{memory}"()
  %w = call <vscale x 2 x i32> @llvm.riscv.vle(<vscale x 2 x i32> poison, ptr @words, i64 %vl)
  call void @llvm.riscv.vse(<vscale x 2 x i32> %w, ptr @copy, i64 %vl)
  %rest = sub i64 %left, %vl
  %more = icmp ne i64 %rest, 0
  br i1 %more, label %loop, label %exit
exit:
  %ww = call <vscale x 2 x i32> @llvm.riscv.vadd(<vscale x 2 x i32> poison, <vscale x 2 x i32> %w, <vscale x 2 x i32> %w, i64 %vl)
  call void @llvm.riscv.vse(<vscale x 2 x i32> %ww, ptr @copy, i64 %vl)
  ret void
}

define i32 @main() {
  call void @twice(i64 8)
  %lane = load volatile i32, ptr @copy
  %bad = icmp ne i32 %lane, 131070
  %status = zext i1 %bad to i32
  ret i32 %status
}
