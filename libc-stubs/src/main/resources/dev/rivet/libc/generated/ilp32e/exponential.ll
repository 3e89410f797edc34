; Generated from exponential.c by libc-stubs/generate. Do not edit.
source_filename = "exponential.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S32"
target triple = "riscv32-unknown-unknown-elf"

%struct.pair = type { double, double }

@LN2 = internal unnamed_addr constant %struct.pair { double 0x3FE62E42FEFA39EF, double 0x3C7ABC9E3B39803F }, align 8
@LN10 = internal unnamed_addr constant %struct.pair { double 0x40026BB1BBB55516, double 0xBCAF48AD494EA3E9 }, align 8
@EXP_SERIES = internal constant [17 x %struct.pair] [%struct.pair { double 1.000000e+00, double 0.000000e+00 }, %struct.pair { double 5.000000e-01, double 0.000000e+00 }, %struct.pair { double 0x3FC5555555555555, double 0x3C65555555555555 }, %struct.pair { double 0x3FA5555555555555, double 0x3C45555555555555 }, %struct.pair { double 0x3F81111111111111, double 0x3C01111111111111 }, %struct.pair { double 0x3F56C16C16C16C17, double 0xBBEF49F49F49F49F }, %struct.pair { double 0x3F2A01A01A01A01A, double 0x3B6A01A01A01A01A }, %struct.pair { double 0x3EFA01A01A01A01A, double 0x3B3A01A01A01A01A }, %struct.pair { double 0x3EC71DE3A556C734, double 0xBB6C154F8DDC6C00 }, %struct.pair { double 0x3E927E4FB7789F5C, double 0x3B3CBBC05B4FA99A }, %struct.pair { double 0x3E5AE64567F544E4, double 0xBAFC062E06D1F209 }, %struct.pair { double 0x3E21EED8EFF8D898, double 0xBAC2AEC959E14C06 }, %struct.pair { double 0x3DE6124613A86D09, double 0x3A8F28E0CC748EBE }, %struct.pair { double 0x3DA93974A8C07C9D, double 0x3A305D6F8A2EFD1F }, %struct.pair { double 0x3D6AE7F3E733B81F, double 0x39E1D8656B0EE8CB }, %struct.pair { double 0x3D2AE7F3E733B81F, double 0x39A1D8656B0EE8CB }, %struct.pair { double 0x3CE952C77030AD4A, double 0x398AC981465DDC6C }], align 8
@odd_series.reciprocals = internal constant [15 x %struct.pair] [%struct.pair { double 1.000000e+00, double 0.000000e+00 }, %struct.pair { double 0x3FD5555555555555, double 0x3C75555555555555 }, %struct.pair { double 2.000000e-01, double 0xBC6999999999999A }, %struct.pair { double 0x3FC2492492492492, double 0x3C62492492492492 }, %struct.pair { double 0x3FBC71C71C71C71C, double 0x3C5C71C71C71C71C }, %struct.pair { double 0x3FB745D1745D1746, double 0xBC4745D1745D1746 }, %struct.pair { double 0x3FB3B13B13B13B14, double 0xBC53B13B13B13B14 }, %struct.pair { double 0x3FB1111111111111, double 0x3C31111111111111 }, %struct.pair { double 0x3FAE1E1E1E1E1E1E, double 0x3C2E1E1E1E1E1E1E }, %struct.pair { double 0x3FAAF286BCA1AF28, double 0x3C4AF286BCA1AF28 }, %struct.pair { double 0x3FA8618618618618, double 0x3C48618618618618 }, %struct.pair { double 0x3FA642C8590B2164, double 0x3C3642C8590B2164 }, %struct.pair { double 4.000000e-02, double 0xBC2EB851EB851EB8 }, %struct.pair { double 0x3FA2F684BDA12F68, double 0x3C42F684BDA12F68 }, %struct.pair { double 0x3FA1A7B9611A7B96, double 0x3C21A7B9611A7B96 }], align 8

define weak dso_local double @exp(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  store double 1.000000e+00, ptr %2, align 8
  %3 = getelementptr inbounds nuw i8, ptr %2, i32 8
  store double 0.000000e+00, ptr %3, align 8
  %4 = call fastcc double @exp_of_product(double noundef %0, ptr dead_on_return noundef %2) #10
  ret double %4
}

define internal fastcc double @exp_of_product(double noundef %0, ptr dead_on_return noundef nonnull readonly captures(none) %1) unnamed_addr #0 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  %10 = alloca %struct.pair, align 8
  %11 = alloca %struct.pair, align 8
  %12 = alloca %struct.pair, align 8
  %13 = load double, ptr %1, align 8
  %14 = fmul double %0, %13
  %15 = fcmp uno double %14, 0.000000e+00
  br i1 %15, label %41, label %16

16:
  %17 = tail call double @fabs(double noundef %14) #11
  %18 = fcmp ogt double %17, 8.000000e+02
  br i1 %18, label %19, label %22

19:
  %20 = fcmp olt double %14, 0.000000e+00
  %21 = select i1 %20, double 0.000000e+00, double 0x7FF0000000000000
  br label %41

22:
  store double %0, ptr %9, align 8
  %23 = getelementptr inbounds nuw i8, ptr %9, i32 8
  store double 0.000000e+00, ptr %23, align 8
  call fastcc void @multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8 %8, ptr dead_on_return noundef %9, ptr dead_on_return noundef %1) #10
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  %24 = load double, ptr %8, align 8
  %25 = fmul double %24, 0x3FF71547652B82FE
  %26 = fcmp olt double %24, 0.000000e+00
  %27 = select i1 %26, double -5.000000e-01, double 5.000000e-01
  %28 = fadd double %25, %27
  %29 = fptosi double %28 to i32
  %30 = sitofp i32 %29 to double
  store double %30, ptr %6, align 8
  %31 = getelementptr inbounds nuw i8, ptr %6, i32 8
  store double 0.000000e+00, ptr %31, align 8
  call fastcc void @multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8 %5, ptr dead_on_return noundef @LN2, ptr dead_on_return noundef %6) #10
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %32 = load double, ptr %5, align 8
  %33 = getelementptr inbounds nuw i8, ptr %5, i32 8
  %34 = load double, ptr %33, align 8
  %35 = fneg double %32
  store double %35, ptr %3, align 8
  %36 = getelementptr inbounds nuw i8, ptr %3, i32 8
  %37 = fneg double %34
  store double %37, ptr %36, align 8
  call fastcc void @add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %4, ptr dead_on_return noundef nonnull readonly %8, ptr dead_on_return noundef %3) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call fastcc void @polynomial(ptr dead_on_unwind writable sret(%struct.pair) align 8 %7, ptr dead_on_return noundef %4, ptr noundef nonnull @EXP_SERIES, i32 noundef 17, i32 noundef 4) #10
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #12
  call fastcc void @multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %12, ptr dead_on_return noundef %4, ptr dead_on_return noundef %7) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #12
  store double 1.000000e+00, ptr %11, align 8
  %38 = getelementptr inbounds nuw i8, ptr %11, i32 8
  store double 0.000000e+00, ptr %38, align 8
  call fastcc void @add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %10, ptr dead_on_return noundef %11, ptr dead_on_return noundef %12) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #12
  %39 = load double, ptr %10, align 8
  %40 = tail call double @ldexp(double noundef %39, i32 noundef %29) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #12
  br label %41

41:
  %42 = phi double [ %40, %22 ], [ %21, %19 ], [ 0x7FF8000000000000, %2 ]
  ret double %42
}

define weak dso_local double @exp2(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc double @exp_of_product(double noundef %0, ptr dead_on_return noundef @LN2) #10
  ret double %2
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define weak dso_local double @exp10(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc double @exp_of_product(double noundef %0, ptr dead_on_return noundef @LN10) #10
  ret double %2
}

define weak dso_local double @expm1(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = tail call double @fabs(double noundef %0) #11
  %5 = fcmp olt double %4, 0x3C30000000000000
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #12
  br i1 %5, label %15, label %6

6:
  %7 = tail call double @fabs(double noundef %0) #11
  %8 = fcmp olt double %7, 5.000000e+01
  br i1 %8, label %9, label %11

9:
  call fastcc void @pair_expm1(ptr dead_on_unwind writable sret(%struct.pair) align 8 %3, double noundef %0) #10
  %10 = load double, ptr %3, align 8
  br label %15

11:
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  store double 1.000000e+00, ptr %2, align 8
  %12 = getelementptr inbounds nuw i8, ptr %2, i32 8
  store double 0.000000e+00, ptr %12, align 8
  %13 = call fastcc double @exp_of_product(double noundef %0, ptr dead_on_return noundef %2) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  %14 = fadd double %13, -1.000000e+00
  br label %15

15:
  %16 = phi double [ %14, %11 ], [ %10, %9 ], [ %0, %1 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #12
  ret double %16
}

define internal fastcc void @pair_expm1(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.pair) align 8 captures(none) initializes((0, 16)) %0, double noundef %1) unnamed_addr #0 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  %10 = alloca %struct.pair, align 8
  %11 = alloca %struct.pair, align 8
  %12 = alloca %struct.pair, align 8
  %13 = alloca %struct.pair, align 8
  store double %1, ptr %9, align 8
  %14 = getelementptr inbounds nuw i8, ptr %9, i32 8
  store double 0.000000e+00, ptr %14, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  %15 = fmul double %1, 0x3FF71547652B82FE
  %16 = fcmp olt double %1, 0.000000e+00
  %17 = select i1 %16, double -5.000000e-01, double 5.000000e-01
  %18 = fadd double %15, %17
  %19 = fptosi double %18 to i32
  %20 = sitofp i32 %19 to double
  store double %20, ptr %6, align 8
  %21 = getelementptr inbounds nuw i8, ptr %6, i32 8
  store double 0.000000e+00, ptr %21, align 8
  call fastcc void @multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8 %5, ptr dead_on_return noundef @LN2, ptr dead_on_return noundef %6) #10
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %22 = load double, ptr %5, align 8
  %23 = getelementptr inbounds nuw i8, ptr %5, i32 8
  %24 = load double, ptr %23, align 8
  %25 = fneg double %22
  store double %25, ptr %3, align 8
  %26 = getelementptr inbounds nuw i8, ptr %3, i32 8
  %27 = fneg double %24
  store double %27, ptr %26, align 8
  call fastcc void @add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %4, ptr dead_on_return noundef nonnull readonly %9, ptr dead_on_return noundef %3) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call fastcc void @polynomial(ptr dead_on_unwind writable sret(%struct.pair) align 8 %7, ptr dead_on_return noundef %4, ptr noundef nonnull @EXP_SERIES, i32 noundef 17, i32 noundef 4) #10
  call fastcc void @multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %8, ptr dead_on_return noundef %4, ptr dead_on_return noundef %7) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  %28 = icmp eq i32 %19, 0
  br i1 %28, label %39, label %29

29:
  store double 1.000000e+00, ptr %12, align 8
  %30 = getelementptr inbounds nuw i8, ptr %12, i32 8
  store double 0.000000e+00, ptr %30, align 8
  call fastcc void @add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %11, ptr dead_on_return noundef %12, ptr dead_on_return noundef %8) #10
  %31 = tail call double @ldexp(double noundef 1.000000e+00, i32 noundef %19) #11
  %32 = load double, ptr %11, align 8
  %33 = fmul double %31, %32
  store double %33, ptr %10, align 8
  %34 = getelementptr inbounds nuw i8, ptr %10, i32 8
  %35 = getelementptr inbounds nuw i8, ptr %11, i32 8
  %36 = load double, ptr %35, align 8
  %37 = fmul double %31, %36
  store double %37, ptr %34, align 8
  store double -1.000000e+00, ptr %13, align 8
  %38 = getelementptr inbounds nuw i8, ptr %13, i32 8
  store double 0.000000e+00, ptr %38, align 8
  call fastcc void @add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %0, ptr dead_on_return noundef %10, ptr dead_on_return noundef %13) #10
  br label %40

39:
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %8, i32 16, i1 false)
  br label %40

40:
  ret void
}

define weak dso_local double @sinh(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  %10 = tail call double @fabs(double noundef %0) #11
  %11 = fcmp olt double %10, 0x3C30000000000000
  br i1 %11, label %34, label %12

12:
  %13 = tail call double @fabs(double noundef %0) #11
  %14 = fcmp olt double %13, 5.000000e+01
  br i1 %14, label %28, label %15

15:
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %16 = tail call double @fabs(double noundef %0) #11
  %17 = fcmp olt double %16, 8.000000e+02
  %18 = tail call double @fabs(double noundef %0) #11
  br i1 %17, label %21, label %19

19:
  %20 = fmul double %18, 0x7FF0000000000000
  br label %25

21:
  store double %18, ptr %4, align 8
  %22 = getelementptr inbounds nuw i8, ptr %4, i32 8
  store double 0.000000e+00, ptr %22, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  store double 0xBFE62E42FEFA39EF, ptr %2, align 8
  %23 = getelementptr inbounds nuw i8, ptr %2, i32 8
  store double 0xBC7ABC9E3B39803F, ptr %23, align 8
  call fastcc void @add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, ptr dead_on_return noundef nonnull readonly %4, ptr dead_on_return noundef %2) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  %24 = call fastcc double @exp_of_product(double noundef 1.000000e+00, ptr dead_on_return noundef %3) #10
  br label %25

25:
  %26 = phi double [ %24, %21 ], [ %20, %19 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  %27 = tail call double @copysign(double noundef %26, double noundef %0) #11
  br label %34

28:
  %29 = tail call double @fabs(double noundef %0) #11
  call fastcc void @pair_expm1(ptr dead_on_unwind writable sret(%struct.pair) align 8 %5, double noundef %29) #10
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #12
  store double 1.000000e+00, ptr %9, align 8
  %30 = getelementptr inbounds nuw i8, ptr %9, i32 8
  store double 0.000000e+00, ptr %30, align 8
  call fastcc void @add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %8, ptr dead_on_return noundef %5, ptr dead_on_return noundef %9) #10
  call fastcc void @divide(ptr dead_on_unwind writable sret(%struct.pair) align 8 %7, ptr dead_on_return noundef %5, ptr dead_on_return noundef %8) #10
  call fastcc void @add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %6, ptr dead_on_return noundef %5, ptr dead_on_return noundef %7) #10
  %31 = load double, ptr %6, align 8
  %32 = fmul double %31, 5.000000e-01
  %33 = tail call double @copysign(double noundef %32, double noundef %0) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #12
  br label %34

34:
  %35 = phi double [ %27, %25 ], [ %33, %28 ], [ %0, %1 ]
  ret double %35
}

declare dso_local double @copysign(double noundef, double noundef) local_unnamed_addr #3

declare dso_local double @fabs(double noundef) local_unnamed_addr #3

define internal fastcc void @add(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.pair) align 8 captures(none) initializes((0, 16)) %0, ptr dead_on_return noundef nonnull readonly captures(none) %1, ptr dead_on_return noundef nonnull readonly captures(none) %2) unnamed_addr #4 {
  %4 = load double, ptr %1, align 8
  %5 = load double, ptr %2, align 8
  %6 = fadd double %4, %5
  %7 = fsub double %6, %4
  %8 = fsub double %6, %7
  %9 = fsub double %4, %8
  %10 = fsub double %5, %7
  %11 = fadd double %10, %9
  %12 = getelementptr inbounds nuw i8, ptr %1, i32 8
  %13 = load double, ptr %12, align 8
  %14 = getelementptr inbounds nuw i8, ptr %2, i32 8
  %15 = load double, ptr %14, align 8
  %16 = fadd double %13, %15
  %17 = fadd double %16, %11
  %18 = fadd double %6, %17
  %19 = fsub double %18, %6
  store double %18, ptr %0, align 8
  %20 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %21 = fsub double %18, %19
  %22 = fsub double %6, %21
  %23 = fsub double %17, %19
  %24 = fadd double %23, %22
  store double %24, ptr %20, align 8
  ret void
}

define internal fastcc void @divide(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.pair) align 8 captures(none) initializes((0, 16)) %0, ptr dead_on_return noundef nonnull readonly captures(none) %1, ptr dead_on_return noundef nonnull readonly captures(none) %2) unnamed_addr #4 {
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = load double, ptr %1, align 8
  %9 = load double, ptr %2, align 8
  %10 = fdiv double %8, %9
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #12
  store double %10, ptr %7, align 8
  %11 = getelementptr inbounds nuw i8, ptr %7, i32 8
  store double 0.000000e+00, ptr %11, align 8
  call fastcc void @multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8 %6, ptr dead_on_return noundef %2, ptr dead_on_return noundef %7) #10
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %12 = load double, ptr %6, align 8
  %13 = getelementptr inbounds nuw i8, ptr %6, i32 8
  %14 = load double, ptr %13, align 8
  %15 = fneg double %12
  store double %15, ptr %4, align 8
  %16 = getelementptr inbounds nuw i8, ptr %4, i32 8
  %17 = fneg double %14
  store double %17, ptr %16, align 8
  call fastcc void @add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %5, ptr dead_on_return noundef nonnull readonly %1, ptr dead_on_return noundef %4) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  %18 = load double, ptr %5, align 8
  %19 = fdiv double %18, %9
  %20 = fadd double %10, %19
  %21 = fsub double %20, %10
  store double %20, ptr %0, align 8
  %22 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %23 = fsub double %20, %21
  %24 = fsub double %10, %23
  %25 = fsub double %19, %21
  %26 = fadd double %25, %24
  store double %26, ptr %22, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #12
  ret void
}

define weak dso_local double @cosh(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  %10 = alloca %struct.pair, align 8
  %11 = tail call double @fabs(double noundef %0) #11
  %12 = fcmp olt double %11, 5.000000e+01
  br i1 %12, label %25, label %13

13:
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %14 = tail call double @fabs(double noundef %0) #11
  %15 = fcmp olt double %14, 8.000000e+02
  %16 = tail call double @fabs(double noundef %0) #11
  br i1 %15, label %19, label %17

17:
  %18 = fmul double %16, 0x7FF0000000000000
  br label %23

19:
  store double %16, ptr %4, align 8
  %20 = getelementptr inbounds nuw i8, ptr %4, i32 8
  store double 0.000000e+00, ptr %20, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  store double 0xBFE62E42FEFA39EF, ptr %2, align 8
  %21 = getelementptr inbounds nuw i8, ptr %2, i32 8
  store double 0xBC7ABC9E3B39803F, ptr %21, align 8
  call fastcc void @add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, ptr dead_on_return noundef nonnull readonly %4, ptr dead_on_return noundef %2) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  %22 = call fastcc double @exp_of_product(double noundef 1.000000e+00, ptr dead_on_return noundef %3) #10
  br label %23

23:
  %24 = phi double [ %22, %19 ], [ %18, %17 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  br label %31

25:
  %26 = tail call double @fabs(double noundef %0) #11
  call fastcc void @pair_expm1(ptr dead_on_unwind writable sret(%struct.pair) align 8 %6, double noundef %26) #10
  store double 1.000000e+00, ptr %7, align 8
  %27 = getelementptr inbounds nuw i8, ptr %7, i32 8
  store double 0.000000e+00, ptr %27, align 8
  call fastcc void @add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %5, ptr dead_on_return noundef %6, ptr dead_on_return noundef %7) #10
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #12
  store double 1.000000e+00, ptr %10, align 8
  %28 = getelementptr inbounds nuw i8, ptr %10, i32 8
  store double 0.000000e+00, ptr %28, align 8
  call fastcc void @divide(ptr dead_on_unwind writable sret(%struct.pair) align 8 %9, ptr dead_on_return noundef %10, ptr dead_on_return noundef %5) #10
  call fastcc void @add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %8, ptr dead_on_return noundef %5, ptr dead_on_return noundef %9) #10
  %29 = load double, ptr %8, align 8
  %30 = fmul double %29, 5.000000e-01
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #12
  br label %31

31:
  %32 = phi double [ %30, %25 ], [ %24, %23 ]
  ret double %32
}

define weak dso_local double @tanh(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = tail call double @fabs(double noundef %0) #11
  %7 = fcmp olt double %6, 0x3C30000000000000
  %8 = fcmp uno double %0, 0.000000e+00
  %9 = or i1 %8, %7
  br i1 %9, label %21, label %10

10:
  %11 = tail call double @fabs(double noundef %0) #11
  %12 = fcmp olt double %11, 5.000000e+01
  br i1 %12, label %15, label %13

13:
  %14 = tail call double @copysign(double noundef 1.000000e+00, double noundef %0) #11
  br label %21

15:
  %16 = tail call double @fabs(double noundef %0) #11
  %17 = fmul double %16, 2.000000e+00
  call fastcc void @pair_expm1(ptr dead_on_unwind writable sret(%struct.pair) align 8 %2, double noundef %17) #10
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #12
  store double 2.000000e+00, ptr %5, align 8
  %18 = getelementptr inbounds nuw i8, ptr %5, i32 8
  store double 0.000000e+00, ptr %18, align 8
  call fastcc void @add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %4, ptr dead_on_return noundef %2, ptr dead_on_return noundef %5) #10
  call fastcc void @divide(ptr dead_on_unwind writable sret(%struct.pair) align 8 %3, ptr dead_on_return noundef %2, ptr dead_on_return noundef %4) #10
  %19 = load double, ptr %3, align 8
  %20 = tail call double @copysign(double noundef %19, double noundef %0) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #12
  br label %21

21:
  %22 = phi double [ %14, %13 ], [ %20, %15 ], [ %0, %1 ]
  ret double %22
}

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #5

define weak dso_local double @log(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  store double 1.000000e+00, ptr %5, align 8
  %6 = getelementptr inbounds nuw i8, ptr %5, i32 8
  store double 0.000000e+00, ptr %6, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %7 = fcmp oeq double %0, 0.000000e+00
  br i1 %7, label %17, label %8

8:
  %9 = fcmp ogt double %0, 0.000000e+00
  br i1 %9, label %10, label %17

10:
  %11 = fcmp oeq double %0, 0x7FF0000000000000
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #12
  br i1 %11, label %15, label %12

12:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #12
  store double %0, ptr %4, align 8
  %13 = getelementptr inbounds nuw i8, ptr %4, i32 8
  store double 0.000000e+00, ptr %13, align 8
  call fastcc void @pair_log(ptr dead_on_unwind writable sret(%struct.pair) align 8 %3, ptr dead_on_return noundef %4) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #12
  call fastcc void @divide(ptr dead_on_unwind writable sret(%struct.pair) align 8 %2, ptr dead_on_return noundef %3, ptr dead_on_return noundef nonnull readonly %5) #10
  %14 = load double, ptr %2, align 8
  br label %15

15:
  %16 = phi double [ %14, %12 ], [ 0x7FF0000000000000, %10 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #12
  br label %17

17:
  %18 = phi double [ 0xFFF0000000000000, %1 ], [ %16, %15 ], [ 0x7FF8000000000000, %8 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  ret double %18
}

define weak dso_local double @log2(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %5 = fcmp oeq double %0, 0.000000e+00
  br i1 %5, label %15, label %6

6:
  %7 = fcmp ogt double %0, 0.000000e+00
  br i1 %7, label %8, label %15

8:
  %9 = fcmp oeq double %0, 0x7FF0000000000000
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #12
  br i1 %9, label %13, label %10

10:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #12
  store double %0, ptr %4, align 8
  %11 = getelementptr inbounds nuw i8, ptr %4, i32 8
  store double 0.000000e+00, ptr %11, align 8
  call fastcc void @pair_log(ptr dead_on_unwind writable sret(%struct.pair) align 8 %3, ptr dead_on_return noundef %4) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #12
  call fastcc void @divide(ptr dead_on_unwind writable sret(%struct.pair) align 8 %2, ptr dead_on_return noundef %3, ptr dead_on_return noundef nonnull readonly @LN2) #10
  %12 = load double, ptr %2, align 8
  br label %13

13:
  %14 = phi double [ %12, %10 ], [ 0x7FF0000000000000, %8 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #12
  br label %15

15:
  %16 = phi double [ 0xFFF0000000000000, %1 ], [ %14, %13 ], [ 0x7FF8000000000000, %6 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  ret double %16
}

define weak dso_local double @log10(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %5 = fcmp oeq double %0, 0.000000e+00
  br i1 %5, label %15, label %6

6:
  %7 = fcmp ogt double %0, 0.000000e+00
  br i1 %7, label %8, label %15

8:
  %9 = fcmp oeq double %0, 0x7FF0000000000000
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #12
  br i1 %9, label %13, label %10

10:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #12
  store double %0, ptr %4, align 8
  %11 = getelementptr inbounds nuw i8, ptr %4, i32 8
  store double 0.000000e+00, ptr %11, align 8
  call fastcc void @pair_log(ptr dead_on_unwind writable sret(%struct.pair) align 8 %3, ptr dead_on_return noundef %4) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #12
  call fastcc void @divide(ptr dead_on_unwind writable sret(%struct.pair) align 8 %2, ptr dead_on_return noundef %3, ptr dead_on_return noundef nonnull readonly @LN10) #10
  %12 = load double, ptr %2, align 8
  br label %13

13:
  %14 = phi double [ %12, %10 ], [ 0x7FF0000000000000, %8 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #12
  br label %15

15:
  %16 = phi double [ 0xFFF0000000000000, %1 ], [ %14, %13 ], [ 0x7FF8000000000000, %6 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  ret double %16
}

define weak dso_local double @log1p(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = tail call double @fabs(double noundef %0) #11
  %7 = fcmp olt double %6, 0x3C30000000000000
  br i1 %7, label %28, label %8

8:
  %9 = fadd double %0, 1.000000e+00
  %10 = fadd double %9, -1.000000e+00
  %11 = fsub double %10, %9
  %12 = fadd double %11, 1.000000e+00
  %13 = fsub double %0, %10
  %14 = fadd double %13, %12
  store double 1.000000e+00, ptr %5, align 8
  %15 = getelementptr inbounds nuw i8, ptr %5, i32 8
  store double 0.000000e+00, ptr %15, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %16 = fcmp oeq double %9, 0.000000e+00
  br i1 %16, label %26, label %17

17:
  %18 = fcmp ogt double %9, 0.000000e+00
  br i1 %18, label %19, label %26

19:
  %20 = fcmp oeq double %9, 0x7FF0000000000000
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #12
  br i1 %20, label %24, label %21

21:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #12
  store double %9, ptr %4, align 8
  %22 = getelementptr inbounds nuw i8, ptr %4, i32 8
  store double %14, ptr %22, align 8
  call fastcc void @pair_log(ptr dead_on_unwind writable sret(%struct.pair) align 8 %3, ptr dead_on_return noundef %4) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #12
  call fastcc void @divide(ptr dead_on_unwind writable sret(%struct.pair) align 8 %2, ptr dead_on_return noundef %3, ptr dead_on_return noundef nonnull readonly %5) #10
  %23 = load double, ptr %2, align 8
  br label %24

24:
  %25 = phi double [ %23, %21 ], [ 0x7FF0000000000000, %19 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #12
  br label %26

26:
  %27 = phi double [ 0xFFF0000000000000, %8 ], [ %25, %24 ], [ 0x7FF8000000000000, %17 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  br label %28

28:
  %29 = phi double [ %27, %26 ], [ %0, %1 ]
  ret double %29
}

define weak dso_local double @asinh(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call double @fabs(double noundef %0) #11
  %3 = fcmp olt double %2, 0x3E40000000000000
  br i1 %3, label %8, label %4

4:
  %5 = tail call double @fabs(double noundef %0) #11
  %6 = tail call fastcc double @inverse_hyperbolic(double noundef %5, double noundef 1.000000e+00) #10
  %7 = tail call double @copysign(double noundef %6, double noundef %0) #11
  br label %8

8:
  %9 = phi double [ %7, %4 ], [ %0, %1 ]
  ret double %9
}

define internal fastcc double @inverse_hyperbolic(double noundef %0, double noundef %1) unnamed_addr #0 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  %10 = alloca %struct.pair, align 8
  %11 = alloca %struct.pair, align 8
  %12 = alloca %struct.pair, align 8
  %13 = alloca %struct.pair, align 8
  %14 = alloca %struct.pair, align 8
  %15 = fcmp ogt double %0, 0x43B0000000000000
  br i1 %15, label %16, label %23

16:
  %17 = fcmp oeq double %0, 0x7FF0000000000000
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #12
  br i1 %17, label %21, label %18

18:
  store double %0, ptr %7, align 8
  %19 = getelementptr inbounds nuw i8, ptr %7, i32 8
  store double 0.000000e+00, ptr %19, align 8
  call fastcc void @pair_log(ptr dead_on_unwind writable sret(%struct.pair) align 8 %6, ptr dead_on_return noundef %7) #10
  call fastcc void @add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %5, ptr dead_on_return noundef %6, ptr dead_on_return noundef @LN2) #10
  %20 = load double, ptr %5, align 8
  br label %21

21:
  %22 = phi double [ %20, %18 ], [ 0x7FF0000000000000, %16 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #12
  br label %52

23:
  store double %0, ptr %9, align 8
  %24 = getelementptr inbounds nuw i8, ptr %9, i32 8
  store double 0.000000e+00, ptr %24, align 8
  %25 = fmul double %0, 0x41A0000002000000
  %26 = fsub double %25, %0
  %27 = fsub double %25, %26
  %28 = fsub double %0, %27
  %29 = fmul double %0, %0
  store double %29, ptr %12, align 8
  %30 = getelementptr inbounds nuw i8, ptr %12, i32 8
  %31 = fmul double %27, %27
  %32 = fsub double %31, %29
  %33 = fmul double %27, %28
  %34 = fadd double %32, %33
  %35 = fadd double %33, %34
  %36 = fmul double %28, %28
  %37 = fadd double %36, %35
  store double %37, ptr %30, align 8
  store double %1, ptr %13, align 8
  %38 = getelementptr inbounds nuw i8, ptr %13, i32 8
  store double 0.000000e+00, ptr %38, align 8
  call fastcc void @add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %11, ptr dead_on_return noundef %12, ptr dead_on_return noundef %13) #10
  call fastcc void @root(ptr dead_on_unwind writable sret(%struct.pair) align 8 %10, ptr dead_on_return noundef %11) #10
  call fastcc void @add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %8, ptr dead_on_return noundef %9, ptr dead_on_return noundef %10) #10
  store double 1.000000e+00, ptr %14, align 8
  %39 = getelementptr inbounds nuw i8, ptr %14, i32 8
  store double 0.000000e+00, ptr %39, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %40 = load double, ptr %8, align 8
  %41 = fcmp oeq double %40, 0.000000e+00
  br i1 %41, label %50, label %42

42:
  %43 = fcmp ogt double %40, 0.000000e+00
  br i1 %43, label %44, label %50

44:
  %45 = fcmp oeq double %40, 0x7FF0000000000000
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #12
  br i1 %45, label %48, label %46

46:
  call fastcc void @pair_log(ptr dead_on_unwind writable sret(%struct.pair) align 8 %4, ptr dead_on_return noundef %8) #10
  call fastcc void @divide(ptr dead_on_unwind writable sret(%struct.pair) align 8 %3, ptr dead_on_return noundef %4, ptr dead_on_return noundef nonnull readonly %14) #10
  %47 = load double, ptr %3, align 8
  br label %48

48:
  %49 = phi double [ %47, %46 ], [ 0x7FF0000000000000, %44 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #12
  br label %50

50:
  %51 = phi double [ 0xFFF0000000000000, %23 ], [ %49, %48 ], [ 0x7FF8000000000000, %42 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  br label %52

52:
  %53 = phi double [ %22, %21 ], [ %51, %50 ]
  ret double %53
}

define weak dso_local double @acosh(double noundef %0) local_unnamed_addr #0 {
  %2 = fcmp ult double %0, 1.000000e+00
  br i1 %2, label %5, label %3

3:
  %4 = tail call fastcc double @inverse_hyperbolic(double noundef %0, double noundef -1.000000e+00) #10
  br label %5

5:
  %6 = phi double [ %4, %3 ], [ 0x7FF8000000000000, %1 ]
  ret double %6
}

define weak dso_local double @atanh(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = tail call double @fabs(double noundef %0) #11
  %9 = fcmp olt double %8, 0x3E40000000000000
  br i1 %9, label %47, label %10

10:
  %11 = tail call double @fabs(double noundef %0) #11
  %12 = fcmp oeq double %11, 1.000000e+00
  br i1 %12, label %13, label %15

13:
  %14 = fmul double %0, 0x7FF0000000000000
  br label %47

15:
  %16 = tail call double @fabs(double noundef %0) #11
  %17 = fcmp olt double %16, 1.000000e+00
  br i1 %17, label %18, label %47

18:
  %19 = fadd double %0, 1.000000e+00
  %20 = fadd double %19, -1.000000e+00
  store double %19, ptr %5, align 8
  %21 = getelementptr inbounds nuw i8, ptr %5, i32 8
  %22 = fsub double %20, %19
  %23 = fadd double %22, 1.000000e+00
  %24 = fsub double %0, %20
  %25 = fadd double %24, %23
  store double %25, ptr %21, align 8
  %26 = fneg double %0
  %27 = fsub double 1.000000e+00, %0
  %28 = fadd double %27, -1.000000e+00
  store double %27, ptr %6, align 8
  %29 = getelementptr inbounds nuw i8, ptr %6, i32 8
  %30 = fsub double %28, %27
  %31 = fadd double %30, 1.000000e+00
  %32 = fsub double %26, %28
  %33 = fadd double %32, %31
  store double %33, ptr %29, align 8
  call fastcc void @divide(ptr dead_on_unwind writable sret(%struct.pair) align 8 %4, ptr dead_on_return noundef %5, ptr dead_on_return noundef %6) #10
  store double 2.000000e+00, ptr %7, align 8
  %34 = getelementptr inbounds nuw i8, ptr %7, i32 8
  store double 0.000000e+00, ptr %34, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %35 = load double, ptr %4, align 8
  %36 = fcmp oeq double %35, 0.000000e+00
  br i1 %36, label %45, label %37

37:
  %38 = fcmp ogt double %35, 0.000000e+00
  br i1 %38, label %39, label %45

39:
  %40 = fcmp oeq double %35, 0x7FF0000000000000
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #12
  br i1 %40, label %43, label %41

41:
  call fastcc void @pair_log(ptr dead_on_unwind writable sret(%struct.pair) align 8 %3, ptr dead_on_return noundef %4) #10
  call fastcc void @divide(ptr dead_on_unwind writable sret(%struct.pair) align 8 %2, ptr dead_on_return noundef %3, ptr dead_on_return noundef nonnull readonly %7) #10
  %42 = load double, ptr %2, align 8
  br label %43

43:
  %44 = phi double [ %42, %41 ], [ 0x7FF0000000000000, %39 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #12
  br label %45

45:
  %46 = phi double [ 0xFFF0000000000000, %18 ], [ %44, %43 ], [ 0x7FF8000000000000, %37 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  br label %47

47:
  %48 = phi double [ %0, %1 ], [ %14, %13 ], [ %46, %45 ], [ 0x7FF8000000000000, %15 ]
  ret double %48
}

define weak dso_local double @pow(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = fcmp oeq double %1, 0.000000e+00
  %6 = fcmp oeq double %0, 1.000000e+00
  %7 = or i1 %6, %5
  br i1 %7, label %46, label %8

8:
  %9 = fcmp uno double %0, %1
  br i1 %9, label %46, label %10

10:
  %11 = tail call double @fabs(double noundef %0) #11
  %12 = tail call double @trunc(double noundef %1) #11
  %13 = fcmp oeq double %12, %1
  br i1 %13, label %14, label %20

14:
  %15 = fmul double %1, 5.000000e-01
  %16 = tail call double @trunc(double noundef %15) #11
  %17 = fcmp une double %16, %15
  br i1 %17, label %18, label %20

18:
  %19 = tail call double @llvm.copysign.f64(double 1.000000e+00, double %0)
  br label %20

20:
  %21 = phi double [ 1.000000e+00, %14 ], [ %19, %18 ], [ 1.000000e+00, %10 ]
  %22 = fcmp oeq double %11, 0.000000e+00
  %23 = tail call double @llvm.fabs.f64(double %11) #13
  %24 = fcmp oeq double %23, 0x7FF0000000000000
  %25 = or i1 %22, %24
  br i1 %25, label %26, label %31

26:
  %27 = fcmp uge double %1, 0.000000e+00
  %28 = xor i1 %27, %22
  %29 = select i1 %28, double 0x7FF0000000000000, double 0.000000e+00
  %30 = fmul double %29, %21
  br label %46

31:
  %32 = fcmp uge double %0, 0.000000e+00
  %33 = or i1 %32, %13
  br i1 %33, label %34, label %46

34:
  %35 = fcmp oeq double %1, 2.000000e+00
  br i1 %35, label %36, label %38

36:
  %37 = fmul double %0, %0
  br label %46

38:
  %39 = fcmp oeq double %11, 1.000000e+00
  br i1 %39, label %43, label %40

40:
  store double %11, ptr %4, align 8
  %41 = getelementptr inbounds nuw i8, ptr %4, i32 8
  store double 0.000000e+00, ptr %41, align 8
  call fastcc void @pair_log(ptr dead_on_unwind writable sret(%struct.pair) align 8 %3, ptr dead_on_return noundef %4) #10
  %42 = call fastcc double @exp_of_product(double noundef %1, ptr dead_on_return noundef %3) #10
  br label %43

43:
  %44 = phi double [ %42, %40 ], [ 1.000000e+00, %38 ]
  %45 = fmul double %21, %44
  br label %46

46:
  %47 = phi double [ 0x7FF8000000000000, %8 ], [ 1.000000e+00, %2 ], [ %30, %26 ], [ %37, %36 ], [ %45, %43 ], [ 0x7FF8000000000000, %31 ]
  ret double %47
}

declare dso_local double @trunc(double noundef) local_unnamed_addr #3

declare double @llvm.fabs.f64(double) #5

define internal fastcc void @pair_log(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.pair) align 8 captures(none) initializes((0, 16)) %0, ptr dead_on_return noundef nonnull readonly captures(none) %1) unnamed_addr #0 {
  %3 = alloca i32, align 4
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  %10 = alloca %struct.pair, align 8
  %11 = alloca %struct.pair, align 8
  %12 = alloca %struct.pair, align 8
  %13 = alloca %struct.pair, align 8
  %14 = alloca %struct.pair, align 8
  %15 = alloca %struct.pair, align 8
  %16 = alloca %struct.pair, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #12
  %17 = load double, ptr %1, align 8
  %18 = call double @frexp(double noundef %17, ptr noundef nonnull %3) #11
  %19 = fcmp olt double %18, 0x3FE6A09E667F3BCD
  %20 = load i32, ptr %3, align 4
  br i1 %19, label %21, label %24

21:
  %22 = fmul double %18, 2.000000e+00
  %23 = add nsw i32 %20, -1
  store i32 %23, ptr %3, align 4
  br label %24

24:
  %25 = phi i32 [ %23, %21 ], [ %20, %2 ]
  %26 = phi double [ %22, %21 ], [ %18, %2 ]
  %27 = getelementptr inbounds nuw i8, ptr %1, i32 8
  %28 = load double, ptr %27, align 8
  %29 = sub nsw i32 0, %25
  %30 = call double @ldexp(double noundef %28, i32 noundef %29) #11
  store double -1.000000e+00, ptr %6, align 8
  %31 = getelementptr inbounds nuw i8, ptr %6, i32 8
  store double 0.000000e+00, ptr %31, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #12
  store double %26, ptr %7, align 8
  %32 = getelementptr inbounds nuw i8, ptr %7, i32 8
  store double %30, ptr %32, align 8
  call fastcc void @add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %5, ptr dead_on_return noundef %7, ptr dead_on_return noundef %6) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #12
  store double 1.000000e+00, ptr %9, align 8
  %33 = getelementptr inbounds nuw i8, ptr %9, i32 8
  store double 0.000000e+00, ptr %33, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #12
  store double %26, ptr %10, align 8
  %34 = getelementptr inbounds nuw i8, ptr %10, i32 8
  store double %30, ptr %34, align 8
  call fastcc void @add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %8, ptr dead_on_return noundef %10, ptr dead_on_return noundef %9) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #12
  call fastcc void @divide(ptr dead_on_unwind writable sret(%struct.pair) align 8 %4, ptr dead_on_return noundef %5, ptr dead_on_return noundef %8) #10
  %35 = load double, ptr %4, align 8
  %36 = getelementptr inbounds nuw i8, ptr %4, i32 8
  %37 = load double, ptr %36, align 8
  %38 = fmul double %35, 2.000000e+00
  store double %38, ptr %11, align 8
  %39 = getelementptr inbounds nuw i8, ptr %11, i32 8
  %40 = fmul double %37, 2.000000e+00
  store double %40, ptr %39, align 8
  call fastcc void @multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8 %13, ptr dead_on_return noundef %4, ptr dead_on_return noundef %4) #10
  call fastcc void @odd_series(ptr dead_on_unwind writable sret(%struct.pair) align 8 %12, ptr dead_on_return noundef %13) #10
  call void @llvm.lifetime.start.p0(ptr nonnull %16) #12
  call fastcc void @multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8 %16, ptr dead_on_return noundef %11, ptr dead_on_return noundef %12) #10
  %41 = load i32, ptr %3, align 4
  %42 = sitofp i32 %41 to double
  store double %42, ptr %15, align 8
  %43 = getelementptr inbounds nuw i8, ptr %15, i32 8
  store double 0.000000e+00, ptr %43, align 8
  call fastcc void @multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8 %14, ptr dead_on_return noundef @LN2, ptr dead_on_return noundef %15) #10
  call fastcc void @add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %0, ptr dead_on_return noundef %14, ptr dead_on_return noundef %16) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %16) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #12
  ret void
}

define weak dso_local double @cbrt(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = tail call i1 @llvm.is.fpclass.f64(double %0, i32 615)
  br i1 %6, label %13, label %7

7:
  %8 = tail call double @fabs(double noundef %0) #11
  store double %8, ptr %4, align 8
  %9 = getelementptr inbounds nuw i8, ptr %4, i32 8
  store double 0.000000e+00, ptr %9, align 8
  call fastcc void @pair_log(ptr dead_on_unwind writable sret(%struct.pair) align 8 %3, ptr dead_on_return noundef %4) #10
  store double 3.000000e+00, ptr %5, align 8
  %10 = getelementptr inbounds nuw i8, ptr %5, i32 8
  store double 0.000000e+00, ptr %10, align 8
  call fastcc void @divide(ptr dead_on_unwind writable sret(%struct.pair) align 8 %2, ptr dead_on_return noundef %3, ptr dead_on_return noundef %5) #10
  %11 = call fastcc double @exp_of_product(double noundef 1.000000e+00, ptr dead_on_return noundef %2) #10
  %12 = tail call double @copysign(double noundef %11, double noundef %0) #11
  br label %13

13:
  %14 = phi double [ %12, %7 ], [ %0, %1 ]
  ret double %14
}

define weak dso_local float @expf(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = fpext float %0 to double
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  store double 1.000000e+00, ptr %2, align 8
  %4 = getelementptr inbounds nuw i8, ptr %2, i32 8
  store double 0.000000e+00, ptr %4, align 8
  %5 = call fastcc double @exp_of_product(double noundef %3, ptr dead_on_return noundef %2) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  %6 = fptrunc double %5 to float
  ret float %6
}

define weak dso_local float @exp2f(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call fastcc double @exp_of_product(double noundef %2, ptr dead_on_return noundef @LN2) #10
  %4 = fptrunc double %3 to float
  ret float %4
}

define weak dso_local float @exp10f(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call fastcc double @exp_of_product(double noundef %2, ptr dead_on_return noundef @LN10) #10
  %4 = fptrunc double %3 to float
  ret float %4
}

define weak dso_local float @expm1f(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = fpext float %0 to double
  %5 = tail call double @fabs(double noundef %4) #11
  %6 = fcmp olt double %5, 0x3C30000000000000
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #12
  br i1 %6, label %16, label %7

7:
  %8 = tail call double @fabs(double noundef %4) #11
  %9 = fcmp olt double %8, 5.000000e+01
  br i1 %9, label %10, label %12

10:
  call fastcc void @pair_expm1(ptr dead_on_unwind writable sret(%struct.pair) align 8 %3, double noundef %4) #10
  %11 = load double, ptr %3, align 8
  br label %16

12:
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  store double 1.000000e+00, ptr %2, align 8
  %13 = getelementptr inbounds nuw i8, ptr %2, i32 8
  store double 0.000000e+00, ptr %13, align 8
  %14 = call fastcc double @exp_of_product(double noundef %4, ptr dead_on_return noundef %2) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  %15 = fadd double %14, -1.000000e+00
  br label %16

16:
  %17 = phi double [ %15, %12 ], [ %11, %10 ], [ %4, %1 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #12
  %18 = fptrunc double %17 to float
  ret float %18
}

define weak dso_local float @sinhf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @sinh(double noundef %2) #10
  %4 = fptrunc double %3 to float
  ret float %4
}

define weak dso_local float @coshf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @cosh(double noundef %2) #10
  %4 = fptrunc double %3 to float
  ret float %4
}

define weak dso_local float @tanhf(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = fpext float %0 to double
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  %7 = tail call double @fabs(double noundef %6) #11
  %8 = fcmp olt double %7, 0x3C30000000000000
  %9 = fcmp uno float %0, 0.000000e+00
  %10 = or i1 %9, %8
  br i1 %10, label %22, label %11

11:
  %12 = tail call double @fabs(double noundef %6) #11
  %13 = fcmp olt double %12, 5.000000e+01
  br i1 %13, label %16, label %14

14:
  %15 = tail call double @copysign(double noundef 1.000000e+00, double noundef %6) #11
  br label %22

16:
  %17 = tail call double @fabs(double noundef %6) #11
  %18 = fmul double %17, 2.000000e+00
  call fastcc void @pair_expm1(ptr dead_on_unwind writable sret(%struct.pair) align 8 %2, double noundef %18) #10
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #12
  store double 2.000000e+00, ptr %5, align 8
  %19 = getelementptr inbounds nuw i8, ptr %5, i32 8
  store double 0.000000e+00, ptr %19, align 8
  call fastcc void @add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %4, ptr dead_on_return noundef %2, ptr dead_on_return noundef %5) #10
  call fastcc void @divide(ptr dead_on_unwind writable sret(%struct.pair) align 8 %3, ptr dead_on_return noundef %2, ptr dead_on_return noundef %4) #10
  %20 = load double, ptr %3, align 8
  %21 = tail call double @copysign(double noundef %20, double noundef %6) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #12
  br label %22

22:
  %23 = phi double [ %15, %14 ], [ %21, %16 ], [ %6, %1 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  %24 = fptrunc double %23 to float
  ret float %24
}

define weak dso_local float @asinhf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @fabs(double noundef %2) #11
  %4 = fcmp olt double %3, 0x3E40000000000000
  br i1 %4, label %10, label %5

5:
  %6 = tail call double @fabs(double noundef %2) #11
  %7 = tail call fastcc double @inverse_hyperbolic(double noundef %6, double noundef 1.000000e+00) #10
  %8 = tail call double @copysign(double noundef %7, double noundef %2) #11
  %9 = fptrunc double %8 to float
  br label %10

10:
  %11 = phi float [ %9, %5 ], [ %0, %1 ]
  ret float %11
}

define weak dso_local float @acoshf(float noundef %0) local_unnamed_addr #0 {
  %2 = fcmp ult float %0, 1.000000e+00
  br i1 %2, label %7, label %3

3:
  %4 = fpext float %0 to double
  %5 = tail call fastcc double @inverse_hyperbolic(double noundef %4, double noundef -1.000000e+00) #10
  %6 = fptrunc double %5 to float
  br label %7

7:
  %8 = phi float [ %6, %3 ], [ 0x7FF8000000000000, %1 ]
  ret float %8
}

define weak dso_local float @atanhf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @atanh(double noundef %2) #10
  %4 = fptrunc double %3 to float
  ret float %4
}

define weak dso_local float @logf(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = fpext float %0 to double
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store double 1.000000e+00, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %5, i32 8
  store double 0.000000e+00, ptr %7, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %8 = fcmp oeq float %0, 0.000000e+00
  br i1 %8, label %19, label %9

9:
  %10 = fcmp ogt float %0, 0.000000e+00
  br i1 %10, label %11, label %19

11:
  %12 = fcmp oeq float %0, 0x7FF0000000000000
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #12
  br i1 %12, label %17, label %13

13:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #12
  store double %6, ptr %4, align 8
  %14 = getelementptr inbounds nuw i8, ptr %4, i32 8
  store double 0.000000e+00, ptr %14, align 8
  call fastcc void @pair_log(ptr dead_on_unwind writable sret(%struct.pair) align 8 %3, ptr dead_on_return noundef %4) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #12
  call fastcc void @divide(ptr dead_on_unwind writable sret(%struct.pair) align 8 %2, ptr dead_on_return noundef %3, ptr dead_on_return noundef nonnull readonly %5) #10
  %15 = load double, ptr %2, align 8
  %16 = fptrunc double %15 to float
  br label %17

17:
  %18 = phi float [ %16, %13 ], [ 0x7FF0000000000000, %11 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #12
  br label %19

19:
  %20 = phi float [ 0xFFF0000000000000, %1 ], [ %18, %17 ], [ 0x7FF8000000000000, %9 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  ret float %20
}

define weak dso_local float @log2f(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = fpext float %0 to double
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %6 = fcmp oeq float %0, 0.000000e+00
  br i1 %6, label %17, label %7

7:
  %8 = fcmp ogt float %0, 0.000000e+00
  br i1 %8, label %9, label %17

9:
  %10 = fcmp oeq float %0, 0x7FF0000000000000
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #12
  br i1 %10, label %15, label %11

11:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #12
  store double %5, ptr %4, align 8
  %12 = getelementptr inbounds nuw i8, ptr %4, i32 8
  store double 0.000000e+00, ptr %12, align 8
  call fastcc void @pair_log(ptr dead_on_unwind writable sret(%struct.pair) align 8 %3, ptr dead_on_return noundef %4) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #12
  call fastcc void @divide(ptr dead_on_unwind writable sret(%struct.pair) align 8 %2, ptr dead_on_return noundef %3, ptr dead_on_return noundef nonnull readonly @LN2) #10
  %13 = load double, ptr %2, align 8
  %14 = fptrunc double %13 to float
  br label %15

15:
  %16 = phi float [ %14, %11 ], [ 0x7FF0000000000000, %9 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #12
  br label %17

17:
  %18 = phi float [ 0xFFF0000000000000, %1 ], [ %16, %15 ], [ 0x7FF8000000000000, %7 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  ret float %18
}

define weak dso_local float @log10f(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = fpext float %0 to double
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %6 = fcmp oeq float %0, 0.000000e+00
  br i1 %6, label %17, label %7

7:
  %8 = fcmp ogt float %0, 0.000000e+00
  br i1 %8, label %9, label %17

9:
  %10 = fcmp oeq float %0, 0x7FF0000000000000
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #12
  br i1 %10, label %15, label %11

11:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #12
  store double %5, ptr %4, align 8
  %12 = getelementptr inbounds nuw i8, ptr %4, i32 8
  store double 0.000000e+00, ptr %12, align 8
  call fastcc void @pair_log(ptr dead_on_unwind writable sret(%struct.pair) align 8 %3, ptr dead_on_return noundef %4) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #12
  call fastcc void @divide(ptr dead_on_unwind writable sret(%struct.pair) align 8 %2, ptr dead_on_return noundef %3, ptr dead_on_return noundef nonnull readonly @LN10) #10
  %13 = load double, ptr %2, align 8
  %14 = fptrunc double %13 to float
  br label %15

15:
  %16 = phi float [ %14, %11 ], [ 0x7FF0000000000000, %9 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #12
  br label %17

17:
  %18 = phi float [ 0xFFF0000000000000, %1 ], [ %16, %15 ], [ 0x7FF8000000000000, %7 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  ret float %18
}

define weak dso_local float @log1pf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @log1p(double noundef %2) #10
  %4 = fptrunc double %3 to float
  ret float %4
}

define weak dso_local float @powf(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = fpext float %0 to double
  %4 = fpext float %1 to double
  %5 = tail call double @pow(double noundef %3, double noundef %4) #10
  %6 = fptrunc double %5 to float
  ret float %6
}

define weak dso_local float @cbrtf(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = fpext float %0 to double
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  %7 = tail call i1 @llvm.is.fpclass.f64(double %6, i32 615)
  br i1 %7, label %15, label %8

8:
  %9 = tail call double @fabs(double noundef %6) #11
  store double %9, ptr %4, align 8
  %10 = getelementptr inbounds nuw i8, ptr %4, i32 8
  store double 0.000000e+00, ptr %10, align 8
  call fastcc void @pair_log(ptr dead_on_unwind writable sret(%struct.pair) align 8 %3, ptr dead_on_return noundef %4) #10
  store double 3.000000e+00, ptr %5, align 8
  %11 = getelementptr inbounds nuw i8, ptr %5, i32 8
  store double 0.000000e+00, ptr %11, align 8
  call fastcc void @divide(ptr dead_on_unwind writable sret(%struct.pair) align 8 %2, ptr dead_on_return noundef %3, ptr dead_on_return noundef %5) #10
  %12 = call fastcc double @exp_of_product(double noundef 1.000000e+00, ptr dead_on_return noundef %2) #10
  %13 = tail call double @copysign(double noundef %12, double noundef %6) #11
  %14 = fptrunc double %13 to float
  br label %15

15:
  %16 = phi float [ %14, %8 ], [ %0, %1 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  ret float %16
}

define internal fastcc void @multiply(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.pair) align 8 captures(none) initializes((0, 16)) %0, ptr dead_on_return noundef nonnull readonly captures(none) %1, ptr dead_on_return noundef nonnull readonly captures(none) %2) unnamed_addr #4 {
  %4 = load double, ptr %1, align 8
  %5 = load double, ptr %2, align 8
  %6 = fmul double %4, 0x41A0000002000000
  %7 = fsub double %6, %4
  %8 = fsub double %6, %7
  %9 = fsub double %4, %8
  %10 = fmul double %5, 0x41A0000002000000
  %11 = fsub double %10, %5
  %12 = fsub double %10, %11
  %13 = fsub double %5, %12
  %14 = fmul double %4, %5
  %15 = fmul double %8, %12
  %16 = fsub double %15, %14
  %17 = fmul double %8, %13
  %18 = fadd double %16, %17
  %19 = fmul double %9, %12
  %20 = fadd double %19, %18
  %21 = fmul double %9, %13
  %22 = fadd double %21, %20
  %23 = getelementptr inbounds nuw i8, ptr %2, i32 8
  %24 = load double, ptr %23, align 8
  %25 = fmul double %4, %24
  %26 = getelementptr inbounds nuw i8, ptr %1, i32 8
  %27 = load double, ptr %26, align 8
  %28 = fmul double %5, %27
  %29 = fadd double %25, %28
  %30 = fadd double %29, %22
  %31 = fadd double %14, %30
  %32 = fsub double %31, %14
  store double %31, ptr %0, align 8
  %33 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %34 = fsub double %31, %32
  %35 = fsub double %14, %34
  %36 = fsub double %30, %32
  %37 = fadd double %36, %35
  store double %37, ptr %33, align 8
  ret void
}

declare dso_local double @ldexp(double noundef, i32 noundef) local_unnamed_addr #3

define internal fastcc void @polynomial(ptr dead_on_unwind noalias nonnull writable sret(%struct.pair) align 8 captures(none) initializes((8, 16)) %0, ptr dead_on_return noundef nonnull readonly captures(none) %1, ptr noundef readonly captures(none) %2, i32 noundef range(i32 15, 18) %3, i32 noundef range(i32 4, 6) %4) unnamed_addr #6 {
  %6 = alloca %struct.pair, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i32 8
  store double 0.000000e+00, ptr %7, align 8
  %8 = load double, ptr %1, align 8
  br label %10

9:
  store double %17, ptr %0, align 8
  br label %19

10:
  %11 = phi i32 [ %3, %5 ], [ %14, %10 ]
  %12 = phi double [ 0.000000e+00, %5 ], [ %17, %10 ]
  %13 = fmul double %12, %8
  %14 = add nsw i32 %11, -1
  %15 = getelementptr inbounds nuw %struct.pair, ptr %2, i32 %14
  %16 = load double, ptr %15, align 8
  %17 = fadd double %13, %16
  %18 = icmp samesign ugt i32 %14, %4
  br i1 %18, label %10, label %9

19:
  %20 = phi i32 [ %21, %19 ], [ %4, %9 ]
  call fastcc void @multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8 %6, ptr dead_on_return noundef %0, ptr dead_on_return noundef %1) #10
  %21 = add nsw i32 %20, -1
  %22 = getelementptr inbounds %struct.pair, ptr %2, i32 %21
  call fastcc void @add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %0, ptr dead_on_return noundef %6, ptr dead_on_return noundef %22) #10
  %23 = icmp eq i32 %21, 0
  br i1 %23, label %24, label %19

24:
  ret void
}

define internal fastcc void @root(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.pair) align 8 captures(none) initializes((0, 16)) %0, ptr dead_on_return noundef nonnull readonly captures(none) %1) unnamed_addr #7 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = load double, ptr %1, align 8
  %6 = tail call double @sqrt(double noundef %5) #11
  %7 = fcmp oeq double %6, 0.000000e+00
  br i1 %7, label %8, label %9

8:
  tail call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %1, i32 16, i1 false)
  br label %35

9:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #12
  %10 = fmul double %6, 0x41A0000002000000
  %11 = fsub double %10, %6
  %12 = fsub double %10, %11
  %13 = fsub double %6, %12
  %14 = fmul double %6, %6
  %15 = fmul double %12, %12
  %16 = fsub double %15, %14
  %17 = fmul double %12, %13
  %18 = fadd double %16, %17
  %19 = fadd double %17, %18
  %20 = fmul double %13, %13
  %21 = fadd double %20, %19
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %22 = fneg double %14
  store double %22, ptr %3, align 8
  %23 = getelementptr inbounds nuw i8, ptr %3, i32 8
  %24 = fneg double %21
  store double %24, ptr %23, align 8
  call fastcc void @add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %4, ptr dead_on_return noundef nonnull readonly %1, ptr dead_on_return noundef %3) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  %25 = load double, ptr %4, align 8
  %26 = fmul double %6, 2.000000e+00
  %27 = fdiv double %25, %26
  %28 = fadd double %6, %27
  %29 = fsub double %28, %6
  store double %28, ptr %0, align 8
  %30 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %31 = fsub double %29, %28
  %32 = fadd double %6, %31
  %33 = fsub double %27, %29
  %34 = fadd double %33, %32
  store double %34, ptr %30, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #12
  br label %35

35:
  ret void
}

declare dso_local double @sqrt(double noundef) local_unnamed_addr #3

declare dso_local double @frexp(double noundef, ptr noundef) local_unnamed_addr #3

define internal fastcc void @odd_series(ptr dead_on_unwind noalias nonnull writable sret(%struct.pair) align 8 captures(none) initializes((8, 16)) %0, ptr dead_on_return noundef nonnull readonly captures(none) %1) unnamed_addr #6 {
  tail call fastcc void @polynomial(ptr dead_on_unwind writable sret(%struct.pair) align 8 %0, ptr dead_on_return noundef %1, ptr noundef nonnull @odd_series.reciprocals, i32 noundef 15, i32 noundef 5) #10
  ret void
}

declare double @llvm.copysign.f64(double, double) #8

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree noimplicitfloat noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nofree noimplicitfloat noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { noimplicitfloat noinline nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #10 = { nobuiltin noimplicitfloat "no-builtins" }
attributes #11 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #12 = { nounwind }
attributes #13 = { memory(none) }

