; options: -march=rv64gcv
; y[i] += a * x[i], as clang vectorises it for V. The exit status is 0 if the sum is right.

@x = internal global [5 x float] [float 1.0, float 2.0, float 3.0, float 4.0, float 5.0]
@y = internal global [5 x float] zeroinitializer

define void @saxpy(i64 %n, float %a, ptr %x, ptr %y) noinline {
entry:
  %first = insertelement <vscale x 4 x float> poison, float %a, i64 0
  %factor = shufflevector <vscale x 4 x float> %first, <vscale x 4 x float> poison, <vscale x 4 x i32> zeroinitializer
  br label %loop

loop:
  %done = phi i64 [ 0, %entry ], [ %done.next, %loop ]
  %left = phi i64 [ %n, %entry ], [ %left.next, %loop ]
  %length = call i32 @llvm.experimental.get.vector.length(i64 %left, i32 4, i1 true)
  %x.at = getelementptr float, ptr %x, i64 %done
  %y.at = getelementptr float, ptr %y, i64 %done
  %xs = call <vscale x 4 x float> @llvm.vp.load(ptr align 4 %x.at, <vscale x 4 x i1> splat (i1 true), i32 %length)
  %ys = call <vscale x 4 x float> @llvm.vp.load(ptr align 4 %y.at, <vscale x 4 x i1> splat (i1 true), i32 %length)
  %sums = call <vscale x 4 x float> @llvm.fmuladd(<vscale x 4 x float> %factor, <vscale x 4 x float> %xs, <vscale x 4 x float> %ys)
  call void @llvm.vp.store(<vscale x 4 x float> %sums, ptr align 4 %y.at, <vscale x 4 x i1> splat (i1 true), i32 %length)
  %step = zext i32 %length to i64
  %done.next = add i64 %done, %step
  %left.next = sub i64 %left, %step
  %more = icmp ne i64 %left.next, 0
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

define i32 @main() {
  call void @saxpy(i64 5, float 2.0, ptr @x, ptr @y)
  %all = load <5 x float>, ptr @y, align 4
  %sum = call float @llvm.vector.reduce.fadd(float 0.0, <5 x float> %all)
  %wrong = fcmp une float %sum, 30.0
  %status = zext i1 %wrong to i32
  ret i32 %status
}

!llvm.module.flags = !{!0}
!0 = !{i32 6, !"riscv-isa", !1}
!1 = !{!"rv64i2p1_m2p0_a2p1_f2p2_d2p2_c2p0_v1p0"}
