; options: -march=rv64gcv --agnostic=random
; vlen: 128 512
; frm is the program's again after instructions with a static mode, also on leaving a loop of them.
; vxrm, vl and vtype are set again after code that changes them. Assembly takes vectors and masks.

define internal i32 @rounds(float %x, i64 %trips) noinline {
entry:
  %v = call <vscale x 2 x float> @llvm.riscv.vfmv.v.f.nxv2f32.i64(<vscale x 2 x float> poison, float %x, i64 1)
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi <vscale x 2 x float> [ %v, %entry ], [ %up, %loop ]
  %up = call <vscale x 2 x float> @llvm.riscv.vfadd.nxv2f32.f32.i64(<vscale x 2 x float> poison, <vscale x 2 x float> %sum, float 0.25, i64 3, i64 1)
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, %trips
  br i1 %more, label %loop, label %exit
exit:
  %near = call <vscale x 2 x float> @llvm.riscv.vfadd.nxv2f32.f32.i64(<vscale x 2 x float> poison, <vscale x 2 x float> %up, float 0.25, i64 7, i64 1)
  %down = call <vscale x 2 x float> @llvm.riscv.vfadd.nxv2f32.f32.i64(<vscale x 2 x float> poison, <vscale x 2 x float> %near, float 0.75, i64 2, i64 1)
  %lane = call float @llvm.riscv.vfmv.f.s.nxv2f32(<vscale x 2 x float> %down)
  %last = fadd float %lane, 0.75
  %whole = fptosi float %last to i32
  ret i32 %whole
}

define internal void @disturb() noinline {
  call void asm sideeffect "csrwi vxrm, 2; li t0, -1; vsetvl zero, t0, t0", "~{t0}"()
  ret void
}

define internal i32 @average(<vscale x 2 x i32> %a, <vscale x 2 x i32> %b) noinline {
  %first = call <vscale x 2 x i32> @llvm.riscv.vaaddu.nxv2i32.nxv2i32.i64(<vscale x 2 x i32> poison, <vscale x 2 x i32> %a, <vscale x 2 x i32> %b, i64 0, i64 1)
  call void @disturb()
  %second = call <vscale x 2 x i32> @llvm.riscv.vaaddu.nxv2i32.nxv2i32.i64(<vscale x 2 x i32> poison, <vscale x 2 x i32> %first, <vscale x 2 x i32> %b, i64 0, i64 1)
  %lane = extractelement <vscale x 2 x i32> %second, i32 0
  ret i32 %lane
}

; Only a copy, under the vill that @disturb leaves.
define internal <vscale x 2 x i32> @second(<vscale x 2 x i32> %a, <vscale x 2 x i32> %b) noinline {
  ret <vscale x 2 x i32> %b
}

define internal i32 @assembly(<vscale x 2 x i32> %a) noinline {
  %steps = call <vscale x 2 x i32> @llvm.stepvector()
  %mask = icmp eq <vscale x 2 x i32> %steps, splat (i32 1)
  %r = call <vscale x 2 x i32> asm "vsetivli zero, 2, e32, m1, tu, mu; vadd.vv $0, $2, $2, $3.t", "=^vd,0,^vr,^vm"(<vscale x 2 x i32> %steps, <vscale x 2 x i32> %a, <vscale x 2 x i1> %mask)
  %two = call <2 x i32> @llvm.vector.extract(<vscale x 2 x i32> %r, i64 0)
  %sum = call i32 @llvm.vector.reduce.add(<2 x i32> %two)
  ret i32 %sum
}

define i32 @main() {
  ; From 2^23 on, floats are a whole number apart: three up, none, none, and one to nearest.
  %rounded = call i32 @rounds(float 8388608.0, i64 3)
  %bad1 = icmp ne i32 %rounded, 8388612
  ; (1 + 8 + 1) / 2 is 5, and (5 + 8 + 1) / 2 is 7.
  %mean = call i32 @average(<vscale x 2 x i32> splat (i32 1), <vscale x 2 x i32> splat (i32 8))
  %bad2 = icmp ne i32 %mean, 7
  %nine = call <vscale x 2 x i32> @second(<vscale x 2 x i32> zeroinitializer, <vscale x 2 x i32> splat (i32 9))
  call void @disturb()
  %copied = call <vscale x 2 x i32> @second(<vscale x 2 x i32> poison, <vscale x 2 x i32> %nine)
  %doubled = call i32 @assembly(<vscale x 2 x i32> %copied)
  %bad3 = icmp ne i32 %doubled, 18
  %bad12 = or i1 %bad1, %bad2
  %bad = or i1 %bad12, %bad3
  %status = zext i1 %bad to i32
  ret i32 %status
}
