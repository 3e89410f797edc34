; Every kind of thing that the reader knows, in LLVM 22's spelling.
source_filename = "dir/\22quoted\22.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"
module asm ".globl marker"

%outer = type { %"inner part", [2 x %packed], ptr }
%"inner part" = type { i8, double }
%packed = type <{ i8, i32 }>
%hidden = type opaque
%0 = type { i16 }

$group = comdat any
$kept = comdat nodeduplicate

@0 = private unnamed_addr constant [4 x i8] c"a\\\0A\00", align 1
@group = linkonce_odr dso_local global %outer zeroinitializer, comdat, align 16
@kept = hidden global %0 { i16 -2 }, section ".kept", comdat($kept), !note !0
@outside = external global %hidden
@maybe = extern_weak global i32
@"odd name" = internal thread_local(initialexec) global i1 true
@shared = common global [3 x i64] zeroinitializer
@reals = global { half, bfloat, float, float, double, double, fp128 } { half 0xH3C01, bfloat 1.5, float 0x3FB99999A0000000, float 0x7FF4000000000000, double -1.0e+300, double 0x1, fp128 0xL00000000000000013FFF000000000000 }
@wide = global i200 -803469022129495137770981046170581301261101496891396417650688
@hex = global i32 u0xFFFF0000
@lanes = global <{ <2 x i8>, <4 x float> }> <{ <2 x i8> <i8 1, i8 poison>, <4 x float> splat (float 2.0) }>
@field = global ptr getelementptr inbounds (%outer, ptr @group, i64 0, i32 1, i64 1, i32 1)
@distance = global i32 trunc (i64 sub (i64 ptrtoint (ptr @field to i64), i64 ptrtoint (ptr @distance to i64)) to i32)
@fixed = global ptr inttoptr (i64 4096 to ptr)
@labels = constant [2 x ptr] [ptr blockaddress(@control, %second), ptr blockaddress(@control, %7)]
@far = addrspace(1) global i8 0
@near = global ptr addrspacecast (ptr addrspace(1) @far to ptr)
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @nothing, ptr null }]

@other = weak alias i64, getelementptr (i8, ptr @shared, i64 8)
@chosen = ifunc void (), ptr @resolver

declare !note !0 zeroext i8 @variadic(ptr noundef captures(none), ...) nounwind "key"="value"
declare i32 @personality(...)
declare fastcc void @takes(ptr byval(%outer) align 8, ptr sret(i64), i32 signext range(i32 0, 9))

define internal ptr @resolver() {
  ret ptr @nothing
}

define void @nothing() #0 section ".text.cold" align 32 prefix i32 7 {
  ret void
}

define i64 @arithmetic(i64 %a, i32, double %x, <4 x i32> %v) #1 {
  %sum = add nuw nsw i64 %a, ptrtoint (ptr @hex to i64)
  %2 = udiv exact i64 %sum, 3
  %both = or disjoint i32 %0, 1
  %long = zext nneg i32 %both to i64
  %short = trunc nuw nsw i64 %long to i8
  %same = icmp samesign ult i8 %short, 9
  %f = fmul fast double %x, 2.5
  %g = fneg nnan nsz double %f
  %order = fcmp ueq double %g, 0.0
  %pick = select i1 %order, i64 %2, i64 undef
  %still = freeze i64 %pick
  %lane = extractelement <4 x i32> %v, i8 %short
  %more = insertelement <4 x i32> %v, i32 %lane, i32 0
  %mixed = shufflevector <4 x i32> %v, <4 x i32> %more, <2 x i32> <i32 7, i32 poison>
  %pair = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %still, i64 %a)
  %product = extractvalue { i64, i1 } %pair, 0
  %nested = insertvalue %outer poison, i8 1, 0, 0
  %total = call i32 @llvm.vector.reduce.add.v2i32(<2 x i32> %mixed)
  %parts = call { double, i32 } @llvm.frexp.f64.i32(double %x)
  %class = call i1 @llvm.is.fpclass.f64(double %x, i32 3)
  %clamped = call i8 @llvm.fptosi.sat.i8.f64(double %x)
  ret i64 %product
}

define double @strict(double %x, i32 %n) strictfp {
  %y = call double @llvm.experimental.constrained.sitofp.f64.i32(i32 %n, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  %less = call i1 @llvm.experimental.constrained.fcmps.f64(double %x, double %y, metadata !"olt", metadata !"fpexcept.strict") strictfp
  %down = call double @llvm.experimental.constrained.floor.f64(double %x, metadata !"fpexcept.strict") strictfp
  %z = call double @llvm.experimental.constrained.fadd.f64(double %down, double %y, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret double %z
}

define void @memory(ptr %p, i64 %n, <2 x i1> %mask, ...) {
  %list = alloca ptr, align 8
  %many = alloca i32, i64 %n, align 64
  call void @llvm.lifetime.start.p0(ptr %list)
  call void @llvm.va_start.p0(ptr %list)
  %next = va_arg ptr %list, i32
  %at = getelementptr inbounds nuw [2 x %packed], ptr %p, i64 %n, i64 1, i32 1
  %old = load atomic volatile i32, ptr %at syncscope("singlethread") acquire, align 4
  store i32 %old, ptr %many, align 2, !nontemporal !1
  %swap = cmpxchg weak ptr %at, i32 %old, i32 %next acq_rel monotonic, align 4
  %was = atomicrmw volatile fmax ptr %p, float 1.0 seq_cst
  fence release
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 4 %many, ptr align 8 %p, i64 %n, i1 false)
  %some = call <2 x i64> @llvm.masked.load.v2i64.p0(ptr align 8 %p, <2 x i1> %mask, <2 x i64> zeroinitializer)
  %sp = call i64 @llvm.read_register.i64(metadata !2)
  %byte = notail call zeroext i8 (ptr, ...) @variadic(ptr @0, i64 %sp)
  ret void
}

define i32 @control(i32 %0, ptr %1) personality ptr @personality {
  switch i32 %0, label %second [
    i32 1, label %3
    i32 2, label %3
  ], !prof !3

3:
  %4 = phi i32 [ 0, %2 ], [ 0, %2 ], [ %6, %5 ]
  br i1 false, label %5, label %7

5:
  %6 = invoke i32 %1(i32 %4) to label %3 unwind label %"un wind"

7:
  %out = callbr i32 asm sideeffect "beqz $1, ${2:l}", "=r,r,!i,~{memory}"(i32 %4) to label %second [label %end]

second:
  indirectbr ptr %1, [label %end]

"un wind":
  %caught = landingpad { ptr, i32 } cleanup catch ptr null filter [1 x ptr] [ptr @hex]
  resume { ptr, i32 } %caught

end:
  unreachable
}

define <vscale x 2 x i32> @scalable(<vscale x 2 x i32> %v, <vscale x 2 x i1> %m, target("riscv.vector.tuple", <vscale x 8 x i8>, 2) %t) {
  %less = call <vscale x 2 x i1> @llvm.vp.icmp.nxv2i32(<vscale x 2 x i32> %v, <vscale x 2 x i32> splat (i32 1), metadata !"slt", <vscale x 2 x i1> %m, i32 2)
  %all = shufflevector <vscale x 2 x i32> %v, <vscale x 2 x i32> poison, <vscale x 2 x i32> zeroinitializer
  ret <vscale x 2 x i32> %all
}

attributes #0 = { cold noinline alignstack=16 memory(argmem: read) }
attributes #1 = { uwtable(sync) "target-features"="+m" "flag" }

!llvm.module.flags = !{!4}
!0 = distinct !{!0, null, !"text", !{double 1.0, ptr @hex}}
!1 = !{i32 1}
!2 = !{!"sp"}
!3 = !{!"branch_weights", i32 1, i32 20, i32 300}
!4 = !{i32 1, !"target-abi", !"lp64"}
