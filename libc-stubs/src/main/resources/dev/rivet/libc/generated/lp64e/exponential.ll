; Generated from exponential.c by libc-stubs/generate. Do not edit.
source_filename = "exponential.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S64"
target triple = "riscv64-unknown-unknown-elf"

%struct.pair = type { double, double }

@EXP_SERIES = internal constant [17 x %struct.pair] [%struct.pair { double 1.000000e+00, double 0.000000e+00 }, %struct.pair { double 5.000000e-01, double 0.000000e+00 }, %struct.pair { double 0x3FC5555555555555, double 0x3C65555555555555 }, %struct.pair { double 0x3FA5555555555555, double 0x3C45555555555555 }, %struct.pair { double 0x3F81111111111111, double 0x3C01111111111111 }, %struct.pair { double 0x3F56C16C16C16C17, double 0xBBEF49F49F49F49F }, %struct.pair { double 0x3F2A01A01A01A01A, double 0x3B6A01A01A01A01A }, %struct.pair { double 0x3EFA01A01A01A01A, double 0x3B3A01A01A01A01A }, %struct.pair { double 0x3EC71DE3A556C734, double 0xBB6C154F8DDC6C00 }, %struct.pair { double 0x3E927E4FB7789F5C, double 0x3B3CBBC05B4FA99A }, %struct.pair { double 0x3E5AE64567F544E4, double 0xBAFC062E06D1F209 }, %struct.pair { double 0x3E21EED8EFF8D898, double 0xBAC2AEC959E14C06 }, %struct.pair { double 0x3DE6124613A86D09, double 0x3A8F28E0CC748EBE }, %struct.pair { double 0x3DA93974A8C07C9D, double 0x3A305D6F8A2EFD1F }, %struct.pair { double 0x3D6AE7F3E733B81F, double 0x39E1D8656B0EE8CB }, %struct.pair { double 0x3D2AE7F3E733B81F, double 0x39A1D8656B0EE8CB }, %struct.pair { double 0x3CE952C77030AD4A, double 0x398AC981465DDC6C }], align 8
@odd_series.reciprocals = internal constant [15 x %struct.pair] [%struct.pair { double 1.000000e+00, double 0.000000e+00 }, %struct.pair { double 0x3FD5555555555555, double 0x3C75555555555555 }, %struct.pair { double 2.000000e-01, double 0xBC6999999999999A }, %struct.pair { double 0x3FC2492492492492, double 0x3C62492492492492 }, %struct.pair { double 0x3FBC71C71C71C71C, double 0x3C5C71C71C71C71C }, %struct.pair { double 0x3FB745D1745D1746, double 0xBC4745D1745D1746 }, %struct.pair { double 0x3FB3B13B13B13B14, double 0xBC53B13B13B13B14 }, %struct.pair { double 0x3FB1111111111111, double 0x3C31111111111111 }, %struct.pair { double 0x3FAE1E1E1E1E1E1E, double 0x3C2E1E1E1E1E1E1E }, %struct.pair { double 0x3FAAF286BCA1AF28, double 0x3C4AF286BCA1AF28 }, %struct.pair { double 0x3FA8618618618618, double 0x3C48618618618618 }, %struct.pair { double 0x3FA642C8590B2164, double 0x3C3642C8590B2164 }, %struct.pair { double 4.000000e-02, double 0xBC2EB851EB851EB8 }, %struct.pair { double 0x3FA2F684BDA12F68, double 0x3C42F684BDA12F68 }, %struct.pair { double 0x3FA1A7B9611A7B96, double 0x3C21A7B9611A7B96 }], align 8

define weak dso_local double @exp(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc double @exp_of_product(double noundef %0, [2 x i64] [i64 4607182418800017408, i64 0]) #8
  ret double %2
}

define internal fastcc double @exp_of_product(double noundef %0, [2 x i64] %1) unnamed_addr #0 {
  %3 = extractvalue [2 x i64] %1, 0
  %4 = bitcast i64 %3 to double
  %5 = fmul double %0, %4
  %6 = fcmp uno double %5, 0.000000e+00
  br i1 %6, label %47, label %7

7:
  %8 = tail call double @fabs(double noundef %5) #9
  %9 = fcmp ogt double %8, 8.000000e+02
  br i1 %9, label %10, label %13

10:
  %11 = fcmp olt double %5, 0.000000e+00
  %12 = select i1 %11, double 0.000000e+00, double 0x7FF0000000000000
  br label %47

13:
  %14 = bitcast double %0 to i64
  %15 = insertvalue [2 x i64] poison, i64 %14, 0
  %16 = insertvalue [2 x i64] %15, i64 0, 1
  %17 = tail call fastcc [2 x i64] @multiply([2 x i64] %16, [2 x i64] %1) #8
  %18 = extractvalue [2 x i64] %17, 0
  %19 = bitcast i64 %18 to double
  %20 = fmul double %19, 0x3FF71547652B82FE
  %21 = fcmp olt double %19, 0.000000e+00
  %22 = select i1 %21, double -5.000000e-01, double 5.000000e-01
  %23 = fadd double %20, %22
  %24 = fptosi double %23 to i32
  %25 = sitofp i32 %24 to double
  %26 = bitcast double %25 to i64
  %27 = insertvalue [2 x i64] poison, i64 %26, 0
  %28 = insertvalue [2 x i64] %27, i64 0, 1
  %29 = tail call fastcc [2 x i64] @multiply([2 x i64] [i64 4604418534313441775, i64 4358002977218854975], [2 x i64] %28) #8
  %30 = extractvalue [2 x i64] %29, 0
  %31 = bitcast i64 %30 to double
  %32 = extractvalue [2 x i64] %29, 1
  %33 = bitcast i64 %32 to double
  %34 = fneg double %31
  %35 = fneg double %33
  %36 = bitcast double %34 to i64
  %37 = insertvalue [2 x i64] poison, i64 %36, 0
  %38 = bitcast double %35 to i64
  %39 = insertvalue [2 x i64] %37, i64 %38, 1
  %40 = tail call fastcc [2 x i64] @add([2 x i64] %17, [2 x i64] %39) #8
  %41 = tail call fastcc [2 x i64] @polynomial([2 x i64] %40, ptr noundef nonnull @EXP_SERIES, i32 noundef signext 17, i32 noundef signext 4) #8
  %42 = tail call fastcc [2 x i64] @multiply([2 x i64] %40, [2 x i64] %41) #8
  %43 = tail call fastcc [2 x i64] @add([2 x i64] [i64 4607182418800017408, i64 0], [2 x i64] %42) #8
  %44 = extractvalue [2 x i64] %43, 0
  %45 = bitcast i64 %44 to double
  %46 = tail call double @ldexp(double noundef %45, i32 noundef signext %24) #9
  br label %47

47:
  %48 = phi double [ %46, %13 ], [ %12, %10 ], [ 0x7FF8000000000000, %2 ]
  ret double %48
}

define weak dso_local double @exp2(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc double @exp_of_product(double noundef %0, [2 x i64] [i64 4604418534313441775, i64 4358002977218854975]) #8
  ret double %2
}

define weak dso_local double @exp10(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc double @exp_of_product(double noundef %0, [2 x i64] [i64 4612367379483415830, i64 -4850578364558302231]) #8
  ret double %2
}

define weak dso_local double @expm1(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call double @fabs(double noundef %0) #9
  %3 = fcmp olt double %2, 0x3C30000000000000
  br i1 %3, label %14, label %4

4:
  %5 = tail call double @fabs(double noundef %0) #9
  %6 = fcmp olt double %5, 5.000000e+01
  br i1 %6, label %7, label %11

7:
  %8 = tail call fastcc [2 x i64] @pair_expm1(double noundef %0) #8
  %9 = extractvalue [2 x i64] %8, 0
  %10 = bitcast i64 %9 to double
  br label %14

11:
  %12 = tail call fastcc double @exp_of_product(double noundef %0, [2 x i64] [i64 4607182418800017408, i64 0]) #8
  %13 = fadd double %12, -1.000000e+00
  br label %14

14:
  %15 = phi double [ %13, %11 ], [ %10, %7 ], [ %0, %1 ]
  ret double %15
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

define internal fastcc [2 x i64] @pair_expm1(double noundef %0) unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = insertvalue [2 x i64] poison, i64 %2, 0
  %4 = insertvalue [2 x i64] %3, i64 0, 1
  %5 = fmul double %0, 0x3FF71547652B82FE
  %6 = fcmp olt double %0, 0.000000e+00
  %7 = select i1 %6, double -5.000000e-01, double 5.000000e-01
  %8 = fadd double %5, %7
  %9 = fptosi double %8 to i32
  %10 = sitofp i32 %9 to double
  %11 = bitcast double %10 to i64
  %12 = insertvalue [2 x i64] poison, i64 %11, 0
  %13 = insertvalue [2 x i64] %12, i64 0, 1
  %14 = tail call fastcc [2 x i64] @multiply([2 x i64] [i64 4604418534313441775, i64 4358002977218854975], [2 x i64] %13) #8
  %15 = extractvalue [2 x i64] %14, 0
  %16 = bitcast i64 %15 to double
  %17 = extractvalue [2 x i64] %14, 1
  %18 = bitcast i64 %17 to double
  %19 = fneg double %16
  %20 = fneg double %18
  %21 = bitcast double %19 to i64
  %22 = insertvalue [2 x i64] poison, i64 %21, 0
  %23 = bitcast double %20 to i64
  %24 = insertvalue [2 x i64] %22, i64 %23, 1
  %25 = tail call fastcc [2 x i64] @add([2 x i64] %4, [2 x i64] %24) #8
  %26 = tail call fastcc [2 x i64] @polynomial([2 x i64] %25, ptr noundef nonnull @EXP_SERIES, i32 noundef signext 17, i32 noundef signext 4) #8
  %27 = tail call fastcc [2 x i64] @multiply([2 x i64] %25, [2 x i64] %26) #8
  %28 = icmp eq i32 %9, 0
  br i1 %28, label %43, label %29

29:
  %30 = tail call fastcc [2 x i64] @add([2 x i64] [i64 4607182418800017408, i64 0], [2 x i64] %27) #8
  %31 = tail call double @ldexp(double noundef 1.000000e+00, i32 noundef signext %9) #9
  %32 = extractvalue [2 x i64] %30, 0
  %33 = bitcast i64 %32 to double
  %34 = extractvalue [2 x i64] %30, 1
  %35 = bitcast i64 %34 to double
  %36 = fmul double %31, %33
  %37 = fmul double %31, %35
  %38 = bitcast double %36 to i64
  %39 = insertvalue [2 x i64] poison, i64 %38, 0
  %40 = bitcast double %37 to i64
  %41 = insertvalue [2 x i64] %39, i64 %40, 1
  %42 = tail call fastcc [2 x i64] @add([2 x i64] %41, [2 x i64] [i64 -4616189618054758400, i64 0]) #8
  br label %43

43:
  %44 = phi [2 x i64] [ %42, %29 ], [ %27, %1 ]
  ret [2 x i64] %44
}

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define weak dso_local double @sinh(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call double @fabs(double noundef %0) #9
  %3 = fcmp olt double %2, 0x3C30000000000000
  br i1 %3, label %30, label %4

4:
  %5 = tail call double @fabs(double noundef %0) #9
  %6 = fcmp olt double %5, 5.000000e+01
  %7 = tail call double @fabs(double noundef %0) #9
  br i1 %6, label %19, label %8

8:
  %9 = fcmp olt double %7, 8.000000e+02
  %10 = tail call double @fabs(double noundef %0) #9
  br i1 %9, label %13, label %11

11:
  %12 = fmul double %10, 0x7FF0000000000000
  br label %27

13:
  %14 = bitcast double %10 to i64
  %15 = insertvalue [2 x i64] poison, i64 %14, 0
  %16 = insertvalue [2 x i64] %15, i64 0, 1
  %17 = tail call fastcc [2 x i64] @add([2 x i64] %16, [2 x i64] [i64 -4618953502541334033, i64 -4865369059635920833]) #8
  %18 = tail call fastcc double @exp_of_product(double noundef 1.000000e+00, [2 x i64] %17) #8
  br label %27

19:
  %20 = tail call fastcc [2 x i64] @pair_expm1(double noundef %7) #8
  %21 = tail call fastcc [2 x i64] @add([2 x i64] %20, [2 x i64] [i64 4607182418800017408, i64 0]) #8
  %22 = tail call fastcc [2 x i64] @divide([2 x i64] %20, [2 x i64] %21) #8
  %23 = tail call fastcc [2 x i64] @add([2 x i64] %20, [2 x i64] %22) #8
  %24 = extractvalue [2 x i64] %23, 0
  %25 = bitcast i64 %24 to double
  %26 = fmul double %25, 5.000000e-01
  br label %27

27:
  %28 = phi double [ %26, %19 ], [ %18, %13 ], [ %12, %11 ]
  %29 = tail call double @copysign(double noundef %28, double noundef %0) #9
  br label %30

30:
  %31 = phi double [ %0, %1 ], [ %29, %27 ]
  ret double %31
}

declare dso_local double @copysign(double noundef, double noundef) local_unnamed_addr #2

declare dso_local double @fabs(double noundef) local_unnamed_addr #2

define internal fastcc [2 x i64] @add([2 x i64] %0, [2 x i64] %1) unnamed_addr #3 {
  %3 = extractvalue [2 x i64] %0, 0
  %4 = bitcast i64 %3 to double
  %5 = extractvalue [2 x i64] %0, 1
  %6 = bitcast i64 %5 to double
  %7 = extractvalue [2 x i64] %1, 0
  %8 = bitcast i64 %7 to double
  %9 = extractvalue [2 x i64] %1, 1
  %10 = bitcast i64 %9 to double
  %11 = fadd double %4, %8
  %12 = fsub double %11, %4
  %13 = fsub double %11, %12
  %14 = fsub double %4, %13
  %15 = fsub double %8, %12
  %16 = fadd double %15, %14
  %17 = fadd double %6, %10
  %18 = fadd double %17, %16
  %19 = fadd double %11, %18
  %20 = fsub double %19, %11
  %21 = fsub double %19, %20
  %22 = fsub double %11, %21
  %23 = fsub double %18, %20
  %24 = fadd double %23, %22
  %25 = bitcast double %19 to i64
  %26 = insertvalue [2 x i64] poison, i64 %25, 0
  %27 = bitcast double %24 to i64
  %28 = insertvalue [2 x i64] %26, i64 %27, 1
  ret [2 x i64] %28
}

define internal fastcc [2 x i64] @divide([2 x i64] %0, [2 x i64] %1) unnamed_addr #3 {
  %3 = extractvalue [2 x i64] %0, 0
  %4 = bitcast i64 %3 to double
  %5 = extractvalue [2 x i64] %1, 0
  %6 = bitcast i64 %5 to double
  %7 = fdiv double %4, %6
  %8 = bitcast double %7 to i64
  %9 = insertvalue [2 x i64] poison, i64 %8, 0
  %10 = insertvalue [2 x i64] %9, i64 0, 1
  %11 = tail call fastcc [2 x i64] @multiply([2 x i64] %1, [2 x i64] %10) #8
  %12 = extractvalue [2 x i64] %11, 0
  %13 = bitcast i64 %12 to double
  %14 = extractvalue [2 x i64] %11, 1
  %15 = bitcast i64 %14 to double
  %16 = fneg double %13
  %17 = fneg double %15
  %18 = bitcast double %16 to i64
  %19 = insertvalue [2 x i64] poison, i64 %18, 0
  %20 = bitcast double %17 to i64
  %21 = insertvalue [2 x i64] %19, i64 %20, 1
  %22 = tail call fastcc [2 x i64] @add([2 x i64] %0, [2 x i64] %21) #8
  %23 = extractvalue [2 x i64] %22, 0
  %24 = bitcast i64 %23 to double
  %25 = fdiv double %24, %6
  %26 = fadd double %7, %25
  %27 = fsub double %26, %7
  %28 = fsub double %26, %27
  %29 = fsub double %7, %28
  %30 = fsub double %25, %27
  %31 = fadd double %30, %29
  %32 = bitcast double %26 to i64
  %33 = insertvalue [2 x i64] poison, i64 %32, 0
  %34 = bitcast double %31 to i64
  %35 = insertvalue [2 x i64] %33, i64 %34, 1
  ret [2 x i64] %35
}

define weak dso_local double @cosh(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call double @fabs(double noundef %0) #9
  %3 = fcmp olt double %2, 5.000000e+01
  %4 = tail call double @fabs(double noundef %0) #9
  br i1 %3, label %16, label %5

5:
  %6 = fcmp olt double %4, 8.000000e+02
  %7 = tail call double @fabs(double noundef %0) #9
  br i1 %6, label %10, label %8

8:
  %9 = fmul double %7, 0x7FF0000000000000
  br label %24

10:
  %11 = bitcast double %7 to i64
  %12 = insertvalue [2 x i64] poison, i64 %11, 0
  %13 = insertvalue [2 x i64] %12, i64 0, 1
  %14 = tail call fastcc [2 x i64] @add([2 x i64] %13, [2 x i64] [i64 -4618953502541334033, i64 -4865369059635920833]) #8
  %15 = tail call fastcc double @exp_of_product(double noundef 1.000000e+00, [2 x i64] %14) #8
  br label %24

16:
  %17 = tail call fastcc [2 x i64] @pair_expm1(double noundef %4) #8
  %18 = tail call fastcc [2 x i64] @add([2 x i64] %17, [2 x i64] [i64 4607182418800017408, i64 0]) #8
  %19 = tail call fastcc [2 x i64] @divide([2 x i64] [i64 4607182418800017408, i64 0], [2 x i64] %18) #8
  %20 = tail call fastcc [2 x i64] @add([2 x i64] %18, [2 x i64] %19) #8
  %21 = extractvalue [2 x i64] %20, 0
  %22 = bitcast i64 %21 to double
  %23 = fmul double %22, 5.000000e-01
  br label %24

24:
  %25 = phi double [ %23, %16 ], [ %15, %10 ], [ %9, %8 ]
  ret double %25
}

define weak dso_local double @tanh(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call double @fabs(double noundef %0) #9
  %3 = fcmp olt double %2, 0x3C30000000000000
  %4 = fcmp uno double %0, 0.000000e+00
  %5 = or i1 %4, %3
  br i1 %5, label %20, label %6

6:
  %7 = tail call double @fabs(double noundef %0) #9
  %8 = fcmp olt double %7, 5.000000e+01
  br i1 %8, label %9, label %17

9:
  %10 = tail call double @fabs(double noundef %0) #9
  %11 = fmul double %10, 2.000000e+00
  %12 = tail call fastcc [2 x i64] @pair_expm1(double noundef %11) #8
  %13 = tail call fastcc [2 x i64] @add([2 x i64] %12, [2 x i64] [i64 4611686018427387904, i64 0]) #8
  %14 = tail call fastcc [2 x i64] @divide([2 x i64] %12, [2 x i64] %13) #8
  %15 = extractvalue [2 x i64] %14, 0
  %16 = bitcast i64 %15 to double
  br label %17

17:
  %18 = phi double [ %16, %9 ], [ 1.000000e+00, %6 ]
  %19 = tail call double @copysign(double noundef %18, double noundef %0) #9
  br label %20

20:
  %21 = phi double [ %0, %1 ], [ %19, %17 ]
  ret double %21
}

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #4

define weak dso_local double @log(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = insertvalue [2 x i64] poison, i64 %2, 0
  %4 = insertvalue [2 x i64] %3, i64 0, 1
  %5 = fcmp oeq double %0, 0.000000e+00
  br i1 %5, label %15, label %6

6:
  %7 = fcmp ogt double %0, 0.000000e+00
  br i1 %7, label %8, label %15

8:
  %9 = fcmp oeq double %0, 0x7FF0000000000000
  br i1 %9, label %15, label %10

10:
  %11 = tail call fastcc [2 x i64] @pair_log([2 x i64] %4) #8
  %12 = tail call fastcc [2 x i64] @divide([2 x i64] %11, [2 x i64] [i64 4607182418800017408, i64 0]) #8
  %13 = extractvalue [2 x i64] %12, 0
  %14 = bitcast i64 %13 to double
  br label %15

15:
  %16 = phi double [ 0xFFF0000000000000, %1 ], [ 0x7FF8000000000000, %6 ], [ %14, %10 ], [ 0x7FF0000000000000, %8 ]
  ret double %16
}

define weak dso_local double @log2(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = insertvalue [2 x i64] poison, i64 %2, 0
  %4 = insertvalue [2 x i64] %3, i64 0, 1
  %5 = fcmp oeq double %0, 0.000000e+00
  br i1 %5, label %15, label %6

6:
  %7 = fcmp ogt double %0, 0.000000e+00
  br i1 %7, label %8, label %15

8:
  %9 = fcmp oeq double %0, 0x7FF0000000000000
  br i1 %9, label %15, label %10

10:
  %11 = tail call fastcc [2 x i64] @pair_log([2 x i64] %4) #8
  %12 = tail call fastcc [2 x i64] @divide([2 x i64] %11, [2 x i64] [i64 4604418534313441775, i64 4358002977218854975]) #8
  %13 = extractvalue [2 x i64] %12, 0
  %14 = bitcast i64 %13 to double
  br label %15

15:
  %16 = phi double [ 0xFFF0000000000000, %1 ], [ 0x7FF8000000000000, %6 ], [ %14, %10 ], [ 0x7FF0000000000000, %8 ]
  ret double %16
}

define weak dso_local double @log10(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = insertvalue [2 x i64] poison, i64 %2, 0
  %4 = insertvalue [2 x i64] %3, i64 0, 1
  %5 = fcmp oeq double %0, 0.000000e+00
  br i1 %5, label %15, label %6

6:
  %7 = fcmp ogt double %0, 0.000000e+00
  br i1 %7, label %8, label %15

8:
  %9 = fcmp oeq double %0, 0x7FF0000000000000
  br i1 %9, label %15, label %10

10:
  %11 = tail call fastcc [2 x i64] @pair_log([2 x i64] %4) #8
  %12 = tail call fastcc [2 x i64] @divide([2 x i64] %11, [2 x i64] [i64 4612367379483415830, i64 -4850578364558302231]) #8
  %13 = extractvalue [2 x i64] %12, 0
  %14 = bitcast i64 %13 to double
  br label %15

15:
  %16 = phi double [ 0xFFF0000000000000, %1 ], [ 0x7FF8000000000000, %6 ], [ %14, %10 ], [ 0x7FF0000000000000, %8 ]
  ret double %16
}

define weak dso_local double @log1p(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call double @fabs(double noundef %0) #9
  %3 = fcmp olt double %2, 0x3C30000000000000
  br i1 %3, label %25, label %4

4:
  %5 = fadd double %0, 1.000000e+00
  %6 = fadd double %5, -1.000000e+00
  %7 = fsub double %6, %5
  %8 = fadd double %7, 1.000000e+00
  %9 = fsub double %0, %6
  %10 = fadd double %9, %8
  %11 = bitcast double %5 to i64
  %12 = insertvalue [2 x i64] poison, i64 %11, 0
  %13 = bitcast double %10 to i64
  %14 = insertvalue [2 x i64] %12, i64 %13, 1
  %15 = fcmp oeq double %5, 0.000000e+00
  br i1 %15, label %25, label %16

16:
  %17 = fcmp ogt double %5, 0.000000e+00
  br i1 %17, label %18, label %25

18:
  %19 = fcmp oeq double %5, 0x7FF0000000000000
  br i1 %19, label %25, label %20

20:
  %21 = tail call fastcc [2 x i64] @pair_log([2 x i64] %14) #8
  %22 = tail call fastcc [2 x i64] @divide([2 x i64] %21, [2 x i64] [i64 4607182418800017408, i64 0]) #8
  %23 = extractvalue [2 x i64] %22, 0
  %24 = bitcast i64 %23 to double
  br label %25

25:
  %26 = phi double [ %0, %1 ], [ 0xFFF0000000000000, %4 ], [ 0x7FF8000000000000, %16 ], [ %24, %20 ], [ 0x7FF0000000000000, %18 ]
  ret double %26
}

define weak dso_local double @asinh(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call double @fabs(double noundef %0) #9
  %3 = fcmp olt double %2, 0x3E40000000000000
  br i1 %3, label %8, label %4

4:
  %5 = tail call double @fabs(double noundef %0) #9
  %6 = tail call fastcc double @inverse_hyperbolic(double noundef %5, double noundef 1.000000e+00) #8
  %7 = tail call double @copysign(double noundef %6, double noundef %0) #9
  br label %8

8:
  %9 = phi double [ %7, %4 ], [ %0, %1 ]
  ret double %9
}

define internal fastcc double @inverse_hyperbolic(double noundef %0, double noundef %1) unnamed_addr #0 {
  %3 = fcmp ogt double %0, 0x43B0000000000000
  br i1 %3, label %4, label %14

4:
  %5 = fcmp oeq double %0, 0x7FF0000000000000
  br i1 %5, label %52, label %6

6:
  %7 = bitcast double %0 to i64
  %8 = insertvalue [2 x i64] poison, i64 %7, 0
  %9 = insertvalue [2 x i64] %8, i64 0, 1
  %10 = tail call fastcc [2 x i64] @pair_log([2 x i64] %9) #8
  %11 = tail call fastcc [2 x i64] @add([2 x i64] %10, [2 x i64] [i64 4604418534313441775, i64 4358002977218854975]) #8
  %12 = extractvalue [2 x i64] %11, 0
  %13 = bitcast i64 %12 to double
  br label %52

14:
  %15 = bitcast double %0 to i64
  %16 = insertvalue [2 x i64] poison, i64 %15, 0
  %17 = insertvalue [2 x i64] %16, i64 0, 1
  %18 = fmul double %0, 0x41A0000002000000
  %19 = fsub double %18, %0
  %20 = fsub double %18, %19
  %21 = fsub double %0, %20
  %22 = fmul double %0, %0
  %23 = fmul double %20, %20
  %24 = fsub double %23, %22
  %25 = fmul double %20, %21
  %26 = fadd double %24, %25
  %27 = fadd double %25, %26
  %28 = fmul double %21, %21
  %29 = fadd double %28, %27
  %30 = bitcast double %22 to i64
  %31 = insertvalue [2 x i64] poison, i64 %30, 0
  %32 = bitcast double %29 to i64
  %33 = insertvalue [2 x i64] %31, i64 %32, 1
  %34 = bitcast double %1 to i64
  %35 = insertvalue [2 x i64] poison, i64 %34, 0
  %36 = insertvalue [2 x i64] %35, i64 0, 1
  %37 = tail call fastcc [2 x i64] @add([2 x i64] %33, [2 x i64] %36) #8
  %38 = tail call fastcc [2 x i64] @root([2 x i64] %37) #8
  %39 = tail call fastcc [2 x i64] @add([2 x i64] %17, [2 x i64] %38) #8
  %40 = extractvalue [2 x i64] %39, 0
  %41 = bitcast i64 %40 to double
  %42 = fcmp oeq double %41, 0.000000e+00
  br i1 %42, label %52, label %43

43:
  %44 = fcmp ogt double %41, 0.000000e+00
  br i1 %44, label %45, label %52

45:
  %46 = fcmp oeq double %41, 0x7FF0000000000000
  br i1 %46, label %52, label %47

47:
  %48 = tail call fastcc [2 x i64] @pair_log([2 x i64] %39) #8
  %49 = tail call fastcc [2 x i64] @divide([2 x i64] %48, [2 x i64] [i64 4607182418800017408, i64 0]) #8
  %50 = extractvalue [2 x i64] %49, 0
  %51 = bitcast i64 %50 to double
  br label %52

52:
  %53 = phi double [ 0x7FF0000000000000, %4 ], [ %13, %6 ], [ 0xFFF0000000000000, %14 ], [ 0x7FF8000000000000, %43 ], [ %51, %47 ], [ 0x7FF0000000000000, %45 ]
  ret double %53
}

define weak dso_local double @acosh(double noundef %0) local_unnamed_addr #0 {
  %2 = fcmp ult double %0, 1.000000e+00
  br i1 %2, label %5, label %3

3:
  %4 = tail call fastcc double @inverse_hyperbolic(double noundef %0, double noundef -1.000000e+00) #8
  br label %5

5:
  %6 = phi double [ %4, %3 ], [ 0x7FF8000000000000, %1 ]
  ret double %6
}

define weak dso_local double @atanh(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call double @fabs(double noundef %0) #9
  %3 = fcmp olt double %2, 0x3E40000000000000
  br i1 %3, label %47, label %4

4:
  %5 = tail call double @fabs(double noundef %0) #9
  %6 = fcmp oeq double %5, 1.000000e+00
  br i1 %6, label %7, label %9

7:
  %8 = fmul double %0, 0x7FF0000000000000
  br label %47

9:
  %10 = tail call double @fabs(double noundef %0) #9
  %11 = fcmp olt double %10, 1.000000e+00
  br i1 %11, label %12, label %47

12:
  %13 = fadd double %0, 1.000000e+00
  %14 = fadd double %13, -1.000000e+00
  %15 = fsub double %14, %13
  %16 = fadd double %15, 1.000000e+00
  %17 = fsub double %0, %14
  %18 = fadd double %17, %16
  %19 = bitcast double %13 to i64
  %20 = insertvalue [2 x i64] poison, i64 %19, 0
  %21 = bitcast double %18 to i64
  %22 = insertvalue [2 x i64] %20, i64 %21, 1
  %23 = fneg double %0
  %24 = fsub double 1.000000e+00, %0
  %25 = fadd double %24, -1.000000e+00
  %26 = fsub double %25, %24
  %27 = fadd double %26, 1.000000e+00
  %28 = fsub double %23, %25
  %29 = fadd double %28, %27
  %30 = bitcast double %24 to i64
  %31 = insertvalue [2 x i64] poison, i64 %30, 0
  %32 = bitcast double %29 to i64
  %33 = insertvalue [2 x i64] %31, i64 %32, 1
  %34 = tail call fastcc [2 x i64] @divide([2 x i64] %22, [2 x i64] %33) #8
  %35 = extractvalue [2 x i64] %34, 0
  %36 = bitcast i64 %35 to double
  %37 = fcmp oeq double %36, 0.000000e+00
  br i1 %37, label %47, label %38

38:
  %39 = fcmp ogt double %36, 0.000000e+00
  br i1 %39, label %40, label %47

40:
  %41 = fcmp oeq double %36, 0x7FF0000000000000
  br i1 %41, label %47, label %42

42:
  %43 = tail call fastcc [2 x i64] @pair_log([2 x i64] %34) #8
  %44 = tail call fastcc [2 x i64] @divide([2 x i64] %43, [2 x i64] [i64 4611686018427387904, i64 0]) #8
  %45 = extractvalue [2 x i64] %44, 0
  %46 = bitcast i64 %45 to double
  br label %47

47:
  %48 = phi double [ %0, %1 ], [ %8, %7 ], [ 0x7FF8000000000000, %9 ], [ 0xFFF0000000000000, %12 ], [ 0x7FF8000000000000, %38 ], [ %46, %42 ], [ 0x7FF0000000000000, %40 ]
  ret double %48
}

define weak dso_local double @pow(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = fcmp oeq double %1, 0.000000e+00
  %4 = fcmp oeq double %0, 1.000000e+00
  %5 = or i1 %4, %3
  br i1 %5, label %49, label %6

6:
  %7 = fcmp uno double %0, %1
  br i1 %7, label %49, label %8

8:
  %9 = tail call double @fabs(double noundef %0) #9
  %10 = tail call double @trunc(double noundef %1) #9
  %11 = fcmp oeq double %10, %1
  br i1 %11, label %12, label %16

12:
  %13 = fmul double %1, 5.000000e-01
  %14 = tail call double @trunc(double noundef %13) #9
  %15 = fcmp une double %14, %13
  br label %16

16:
  %17 = phi i1 [ false, %8 ], [ %15, %12 ]
  %18 = bitcast double %0 to i64
  %19 = icmp slt i64 %18, 0
  %20 = and i1 %19, %17
  %21 = select i1 %20, double -1.000000e+00, double 1.000000e+00
  %22 = fcmp oeq double %9, 0.000000e+00
  %23 = tail call double @llvm.fabs.f64(double %9) #10
  %24 = fcmp oeq double %23, 0x7FF0000000000000
  %25 = or i1 %22, %24
  br i1 %25, label %26, label %31

26:
  %27 = fcmp uge double %1, 0.000000e+00
  %28 = xor i1 %27, %22
  %29 = select i1 %28, double 0x7FF0000000000000, double 0.000000e+00
  %30 = fmul double %29, %21
  br label %49

31:
  %32 = fcmp uge double %0, 0.000000e+00
  %33 = or i1 %32, %11
  br i1 %33, label %34, label %49

34:
  %35 = fcmp oeq double %1, 2.000000e+00
  br i1 %35, label %36, label %38

36:
  %37 = fmul double %0, %0
  br label %49

38:
  %39 = fcmp oeq double %9, 1.000000e+00
  br i1 %39, label %46, label %40

40:
  %41 = bitcast double %9 to i64
  %42 = insertvalue [2 x i64] poison, i64 %41, 0
  %43 = insertvalue [2 x i64] %42, i64 0, 1
  %44 = tail call fastcc [2 x i64] @pair_log([2 x i64] %43) #8
  %45 = tail call fastcc double @exp_of_product(double noundef %1, [2 x i64] %44) #8
  br label %46

46:
  %47 = phi double [ %45, %40 ], [ 1.000000e+00, %38 ]
  %48 = fmul double %21, %47
  br label %49

49:
  %50 = phi double [ 0x7FF8000000000000, %6 ], [ 1.000000e+00, %2 ], [ %30, %26 ], [ %37, %36 ], [ %48, %46 ], [ 0x7FF8000000000000, %31 ]
  ret double %50
}

declare dso_local double @trunc(double noundef) local_unnamed_addr #2

declare double @llvm.fabs.f64(double) #4

define internal fastcc [2 x i64] @pair_log([2 x i64] %0) unnamed_addr #0 {
  %2 = alloca i32, align 4
  %3 = extractvalue [2 x i64] %0, 0
  %4 = bitcast i64 %3 to double
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #11
  %5 = call double @frexp(double noundef %4, ptr noundef nonnull %2) #9
  %6 = fcmp olt double %5, 0x3FE6A09E667F3BCD
  %7 = load i32, ptr %2, align 4
  br i1 %6, label %8, label %11

8:
  %9 = fmul double %5, 2.000000e+00
  %10 = add nsw i32 %7, -1
  store i32 %10, ptr %2, align 4
  br label %11

11:
  %12 = phi i32 [ %10, %8 ], [ %7, %1 ]
  %13 = phi double [ %9, %8 ], [ %5, %1 ]
  %14 = extractvalue [2 x i64] %0, 1
  %15 = bitcast i64 %14 to double
  %16 = sub nsw i32 0, %12
  %17 = call double @ldexp(double noundef %15, i32 noundef signext %16) #9
  %18 = bitcast double %13 to i64
  %19 = insertvalue [2 x i64] poison, i64 %18, 0
  %20 = bitcast double %17 to i64
  %21 = insertvalue [2 x i64] %19, i64 %20, 1
  %22 = call fastcc [2 x i64] @add([2 x i64] %21, [2 x i64] [i64 -4616189618054758400, i64 0]) #8
  %23 = call fastcc [2 x i64] @add([2 x i64] %21, [2 x i64] [i64 4607182418800017408, i64 0]) #8
  %24 = call fastcc [2 x i64] @divide([2 x i64] %22, [2 x i64] %23) #8
  %25 = extractvalue [2 x i64] %24, 0
  %26 = bitcast i64 %25 to double
  %27 = extractvalue [2 x i64] %24, 1
  %28 = bitcast i64 %27 to double
  %29 = fmul double %26, 2.000000e+00
  %30 = fmul double %28, 2.000000e+00
  %31 = bitcast double %29 to i64
  %32 = insertvalue [2 x i64] poison, i64 %31, 0
  %33 = bitcast double %30 to i64
  %34 = insertvalue [2 x i64] %32, i64 %33, 1
  %35 = call fastcc [2 x i64] @multiply([2 x i64] %24, [2 x i64] %24) #8
  %36 = call fastcc [2 x i64] @odd_series([2 x i64] %35) #8
  %37 = call fastcc [2 x i64] @multiply([2 x i64] %34, [2 x i64] %36) #8
  %38 = load i32, ptr %2, align 4
  %39 = sitofp i32 %38 to double
  %40 = bitcast double %39 to i64
  %41 = insertvalue [2 x i64] poison, i64 %40, 0
  %42 = insertvalue [2 x i64] %41, i64 0, 1
  %43 = call fastcc [2 x i64] @multiply([2 x i64] [i64 4604418534313441775, i64 4358002977218854975], [2 x i64] %42) #8
  %44 = call fastcc [2 x i64] @add([2 x i64] %43, [2 x i64] %37) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #11
  ret [2 x i64] %44
}

define weak dso_local double @cbrt(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call i1 @llvm.is.fpclass.f64(double %0, i32 615)
  br i1 %2, label %12, label %3

3:
  %4 = tail call double @fabs(double noundef %0) #9
  %5 = bitcast double %4 to i64
  %6 = insertvalue [2 x i64] poison, i64 %5, 0
  %7 = insertvalue [2 x i64] %6, i64 0, 1
  %8 = tail call fastcc [2 x i64] @pair_log([2 x i64] %7) #8
  %9 = tail call fastcc [2 x i64] @divide([2 x i64] %8, [2 x i64] [i64 4613937818241073152, i64 0]) #8
  %10 = tail call fastcc double @exp_of_product(double noundef 1.000000e+00, [2 x i64] %9) #8
  %11 = tail call double @copysign(double noundef %10, double noundef %0) #9
  br label %12

12:
  %13 = phi double [ %11, %3 ], [ %0, %1 ]
  ret double %13
}

define weak dso_local float @expf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call fastcc double @exp_of_product(double noundef %2, [2 x i64] [i64 4607182418800017408, i64 0]) #8
  %4 = fptrunc double %3 to float
  ret float %4
}

define weak dso_local float @exp2f(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call fastcc double @exp_of_product(double noundef %2, [2 x i64] [i64 4604418534313441775, i64 4358002977218854975]) #8
  %4 = fptrunc double %3 to float
  ret float %4
}

define weak dso_local float @exp10f(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call fastcc double @exp_of_product(double noundef %2, [2 x i64] [i64 4612367379483415830, i64 -4850578364558302231]) #8
  %4 = fptrunc double %3 to float
  ret float %4
}

define weak dso_local float @expm1f(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @fabs(double noundef %2) #9
  %4 = fcmp olt double %3, 0x3C30000000000000
  br i1 %4, label %15, label %5

5:
  %6 = tail call double @fabs(double noundef %2) #9
  %7 = fcmp olt double %6, 5.000000e+01
  br i1 %7, label %8, label %12

8:
  %9 = tail call fastcc [2 x i64] @pair_expm1(double noundef %2) #8
  %10 = extractvalue [2 x i64] %9, 0
  %11 = bitcast i64 %10 to double
  br label %15

12:
  %13 = tail call fastcc double @exp_of_product(double noundef %2, [2 x i64] [i64 4607182418800017408, i64 0]) #8
  %14 = fadd double %13, -1.000000e+00
  br label %15

15:
  %16 = phi double [ %14, %12 ], [ %11, %8 ], [ %2, %1 ]
  %17 = fptrunc double %16 to float
  ret float %17
}

define weak dso_local float @sinhf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @sinh(double noundef %2) #8
  %4 = fptrunc double %3 to float
  ret float %4
}

define weak dso_local float @coshf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @cosh(double noundef %2) #8
  %4 = fptrunc double %3 to float
  ret float %4
}

define weak dso_local float @tanhf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @fabs(double noundef %2) #9
  %4 = fcmp olt double %3, 0x3C30000000000000
  %5 = fcmp uno float %0, 0.000000e+00
  %6 = or i1 %5, %4
  br i1 %6, label %22, label %7

7:
  %8 = tail call double @fabs(double noundef %2) #9
  %9 = fcmp olt double %8, 5.000000e+01
  br i1 %9, label %10, label %18

10:
  %11 = tail call double @fabs(double noundef %2) #9
  %12 = fmul double %11, 2.000000e+00
  %13 = tail call fastcc [2 x i64] @pair_expm1(double noundef %12) #8
  %14 = tail call fastcc [2 x i64] @add([2 x i64] %13, [2 x i64] [i64 4611686018427387904, i64 0]) #8
  %15 = tail call fastcc [2 x i64] @divide([2 x i64] %13, [2 x i64] %14) #8
  %16 = extractvalue [2 x i64] %15, 0
  %17 = bitcast i64 %16 to double
  br label %18

18:
  %19 = phi double [ %17, %10 ], [ 1.000000e+00, %7 ]
  %20 = tail call double @copysign(double noundef %19, double noundef %2) #9
  %21 = fptrunc double %20 to float
  br label %22

22:
  %23 = phi float [ %0, %1 ], [ %21, %18 ]
  ret float %23
}

define weak dso_local float @asinhf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @fabs(double noundef %2) #9
  %4 = fcmp olt double %3, 0x3E40000000000000
  br i1 %4, label %10, label %5

5:
  %6 = tail call double @fabs(double noundef %2) #9
  %7 = tail call fastcc double @inverse_hyperbolic(double noundef %6, double noundef 1.000000e+00) #8
  %8 = tail call double @copysign(double noundef %7, double noundef %2) #9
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
  %5 = tail call fastcc double @inverse_hyperbolic(double noundef %4, double noundef -1.000000e+00) #8
  %6 = fptrunc double %5 to float
  br label %7

7:
  %8 = phi float [ %6, %3 ], [ 0x7FF8000000000000, %1 ]
  ret float %8
}

define weak dso_local float @atanhf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @atanh(double noundef %2) #8
  %4 = fptrunc double %3 to float
  ret float %4
}

define weak dso_local float @logf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = insertvalue [2 x i64] poison, i64 %3, 0
  %5 = insertvalue [2 x i64] %4, i64 0, 1
  %6 = fcmp oeq float %0, 0.000000e+00
  br i1 %6, label %17, label %7

7:
  %8 = fcmp ogt float %0, 0.000000e+00
  br i1 %8, label %9, label %17

9:
  %10 = fcmp oeq float %0, 0x7FF0000000000000
  br i1 %10, label %17, label %11

11:
  %12 = tail call fastcc [2 x i64] @pair_log([2 x i64] %5) #8
  %13 = tail call fastcc [2 x i64] @divide([2 x i64] %12, [2 x i64] [i64 4607182418800017408, i64 0]) #8
  %14 = extractvalue [2 x i64] %13, 0
  %15 = bitcast i64 %14 to double
  %16 = fptrunc double %15 to float
  br label %17

17:
  %18 = phi float [ 0xFFF0000000000000, %1 ], [ 0x7FF8000000000000, %7 ], [ %16, %11 ], [ 0x7FF0000000000000, %9 ]
  ret float %18
}

define weak dso_local float @log2f(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = insertvalue [2 x i64] poison, i64 %3, 0
  %5 = insertvalue [2 x i64] %4, i64 0, 1
  %6 = fcmp oeq float %0, 0.000000e+00
  br i1 %6, label %17, label %7

7:
  %8 = fcmp ogt float %0, 0.000000e+00
  br i1 %8, label %9, label %17

9:
  %10 = fcmp oeq float %0, 0x7FF0000000000000
  br i1 %10, label %17, label %11

11:
  %12 = tail call fastcc [2 x i64] @pair_log([2 x i64] %5) #8
  %13 = tail call fastcc [2 x i64] @divide([2 x i64] %12, [2 x i64] [i64 4604418534313441775, i64 4358002977218854975]) #8
  %14 = extractvalue [2 x i64] %13, 0
  %15 = bitcast i64 %14 to double
  %16 = fptrunc double %15 to float
  br label %17

17:
  %18 = phi float [ 0xFFF0000000000000, %1 ], [ 0x7FF8000000000000, %7 ], [ %16, %11 ], [ 0x7FF0000000000000, %9 ]
  ret float %18
}

define weak dso_local float @log10f(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = bitcast double %2 to i64
  %4 = insertvalue [2 x i64] poison, i64 %3, 0
  %5 = insertvalue [2 x i64] %4, i64 0, 1
  %6 = fcmp oeq float %0, 0.000000e+00
  br i1 %6, label %17, label %7

7:
  %8 = fcmp ogt float %0, 0.000000e+00
  br i1 %8, label %9, label %17

9:
  %10 = fcmp oeq float %0, 0x7FF0000000000000
  br i1 %10, label %17, label %11

11:
  %12 = tail call fastcc [2 x i64] @pair_log([2 x i64] %5) #8
  %13 = tail call fastcc [2 x i64] @divide([2 x i64] %12, [2 x i64] [i64 4612367379483415830, i64 -4850578364558302231]) #8
  %14 = extractvalue [2 x i64] %13, 0
  %15 = bitcast i64 %14 to double
  %16 = fptrunc double %15 to float
  br label %17

17:
  %18 = phi float [ 0xFFF0000000000000, %1 ], [ 0x7FF8000000000000, %7 ], [ %16, %11 ], [ 0x7FF0000000000000, %9 ]
  ret float %18
}

define weak dso_local float @log1pf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @log1p(double noundef %2) #8
  %4 = fptrunc double %3 to float
  ret float %4
}

define weak dso_local float @powf(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = fpext float %0 to double
  %4 = fpext float %1 to double
  %5 = tail call double @pow(double noundef %3, double noundef %4) #8
  %6 = fptrunc double %5 to float
  ret float %6
}

define weak dso_local float @cbrtf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call i1 @llvm.is.fpclass.f64(double %2, i32 615)
  br i1 %3, label %14, label %4

4:
  %5 = tail call double @fabs(double noundef %2) #9
  %6 = bitcast double %5 to i64
  %7 = insertvalue [2 x i64] poison, i64 %6, 0
  %8 = insertvalue [2 x i64] %7, i64 0, 1
  %9 = tail call fastcc [2 x i64] @pair_log([2 x i64] %8) #8
  %10 = tail call fastcc [2 x i64] @divide([2 x i64] %9, [2 x i64] [i64 4613937818241073152, i64 0]) #8
  %11 = tail call fastcc double @exp_of_product(double noundef 1.000000e+00, [2 x i64] %10) #8
  %12 = tail call double @copysign(double noundef %11, double noundef %2) #9
  %13 = fptrunc double %12 to float
  br label %14

14:
  %15 = phi float [ %13, %4 ], [ %0, %1 ]
  ret float %15
}

define internal fastcc [2 x i64] @multiply([2 x i64] %0, [2 x i64] %1) unnamed_addr #3 {
  %3 = extractvalue [2 x i64] %0, 0
  %4 = bitcast i64 %3 to double
  %5 = extractvalue [2 x i64] %0, 1
  %6 = bitcast i64 %5 to double
  %7 = extractvalue [2 x i64] %1, 0
  %8 = bitcast i64 %7 to double
  %9 = extractvalue [2 x i64] %1, 1
  %10 = bitcast i64 %9 to double
  %11 = fmul double %4, 0x41A0000002000000
  %12 = fsub double %11, %4
  %13 = fsub double %11, %12
  %14 = fsub double %4, %13
  %15 = fmul double %8, 0x41A0000002000000
  %16 = fsub double %15, %8
  %17 = fsub double %15, %16
  %18 = fsub double %8, %17
  %19 = fmul double %4, %8
  %20 = fmul double %13, %17
  %21 = fsub double %20, %19
  %22 = fmul double %13, %18
  %23 = fadd double %21, %22
  %24 = fmul double %14, %17
  %25 = fadd double %24, %23
  %26 = fmul double %14, %18
  %27 = fadd double %26, %25
  %28 = fmul double %4, %10
  %29 = fmul double %6, %8
  %30 = fadd double %28, %29
  %31 = fadd double %30, %27
  %32 = fadd double %19, %31
  %33 = fsub double %32, %19
  %34 = fsub double %32, %33
  %35 = fsub double %19, %34
  %36 = fsub double %31, %33
  %37 = fadd double %36, %35
  %38 = bitcast double %32 to i64
  %39 = insertvalue [2 x i64] poison, i64 %38, 0
  %40 = bitcast double %37 to i64
  %41 = insertvalue [2 x i64] %39, i64 %40, 1
  ret [2 x i64] %41
}

declare dso_local double @ldexp(double noundef, i32 noundef signext) local_unnamed_addr #2

define internal fastcc [2 x i64] @polynomial([2 x i64] %0, ptr noundef readonly captures(none) %1, i32 noundef signext range(i32 15, 18) %2, i32 noundef signext range(i32 4, 6) %3) unnamed_addr #5 {
  %5 = extractvalue [2 x i64] %0, 0
  %6 = bitcast i64 %5 to double
  %7 = zext nneg i32 %2 to i64
  %8 = zext nneg i32 %3 to i64
  br label %11

9:
  %10 = bitcast double %20 to i64
  br label %22

11:
  %12 = phi i64 [ %7, %4 ], [ %15, %11 ]
  %13 = phi i64 [ %7, %4 ], [ %17, %11 ]
  %14 = phi double [ 0.000000e+00, %4 ], [ %20, %11 ]
  %15 = add nsw i64 %12, -1
  %16 = fmul double %14, %6
  %17 = add nsw i64 %13, -1
  %18 = getelementptr inbounds nuw %struct.pair, ptr %1, i64 %17
  %19 = load double, ptr %18, align 8
  %20 = fadd double %16, %19
  %21 = icmp samesign ugt i64 %17, %8
  br i1 %21, label %11, label %9

22:
  %23 = phi i64 [ %15, %9 ], [ %29, %22 ]
  %24 = phi i64 [ 0, %9 ], [ %38, %22 ]
  %25 = phi i64 [ %10, %9 ], [ %37, %22 ]
  %26 = insertvalue [2 x i64] poison, i64 %25, 0
  %27 = insertvalue [2 x i64] %26, i64 %24, 1
  %28 = tail call fastcc [2 x i64] @multiply([2 x i64] %27, [2 x i64] %0) #8
  %29 = add nsw i64 %23, -1
  %30 = getelementptr inbounds %struct.pair, ptr %1, i64 %29
  %31 = load i64, ptr %30, align 8
  %32 = insertvalue [2 x i64] poison, i64 %31, 0
  %33 = getelementptr inbounds nuw i8, ptr %30, i64 8
  %34 = load i64, ptr %33, align 8
  %35 = insertvalue [2 x i64] %32, i64 %34, 1
  %36 = tail call fastcc [2 x i64] @add([2 x i64] %28, [2 x i64] %35) #8
  %37 = extractvalue [2 x i64] %36, 0
  %38 = extractvalue [2 x i64] %36, 1
  %39 = icmp eq i64 %29, 0
  br i1 %39, label %40, label %22

40:
  ret [2 x i64] %36
}

define internal fastcc [2 x i64] @root([2 x i64] %0) unnamed_addr #6 {
  %2 = extractvalue [2 x i64] %0, 0
  %3 = bitcast i64 %2 to double
  %4 = tail call double @sqrt(double noundef %3) #9
  %5 = fcmp oeq double %4, 0.000000e+00
  br i1 %5, label %6, label %8

6:
  %7 = extractvalue [2 x i64] %0, 1
  br label %41

8:
  %9 = fmul double %4, 0x41A0000002000000
  %10 = fsub double %9, %4
  %11 = fsub double %9, %10
  %12 = fsub double %4, %11
  %13 = fmul double %4, %4
  %14 = fmul double %11, %11
  %15 = fsub double %14, %13
  %16 = fmul double %11, %12
  %17 = fadd double %15, %16
  %18 = fadd double %16, %17
  %19 = fmul double %12, %12
  %20 = fadd double %19, %18
  %21 = fneg double %13
  %22 = fneg double %20
  %23 = bitcast double %21 to i64
  %24 = insertvalue [2 x i64] poison, i64 %23, 0
  %25 = bitcast double %22 to i64
  %26 = insertvalue [2 x i64] %24, i64 %25, 1
  %27 = tail call fastcc [2 x i64] @add([2 x i64] %0, [2 x i64] %26) #8
  %28 = extractvalue [2 x i64] %27, 0
  %29 = bitcast i64 %28 to double
  %30 = fmul double %4, 2.000000e+00
  %31 = fdiv double %29, %30
  %32 = fadd double %4, %31
  %33 = fsub double %32, %4
  %34 = fsub double %33, %32
  %35 = fadd double %4, %34
  %36 = fsub double %31, %33
  %37 = fadd double %36, %35
  %38 = bitcast double %32 to i64
  %39 = insertvalue [2 x i64] poison, i64 %38, 0
  %40 = bitcast double %37 to i64
  br label %41

41:
  %42 = phi [2 x i64] [ %0, %6 ], [ %39, %8 ]
  %43 = phi i64 [ %7, %6 ], [ %40, %8 ]
  %44 = insertvalue [2 x i64] %42, i64 %43, 1
  ret [2 x i64] %44
}

declare dso_local double @sqrt(double noundef) local_unnamed_addr #2

declare dso_local double @frexp(double noundef, ptr noundef) local_unnamed_addr #2

define internal fastcc [2 x i64] @odd_series([2 x i64] %0) unnamed_addr #7 {
  %2 = tail call fastcc [2 x i64] @polynomial([2 x i64] %0, ptr noundef nonnull @odd_series.reciprocals, i32 noundef signext 15, i32 noundef signext 5) #8
  ret [2 x i64] %2
}

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree noimplicitfloat noinline norecurse nosync nounwind willreturn memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nofree noimplicitfloat noinline norecurse nosync nounwind memory(argmem: read) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { noimplicitfloat noinline nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nofree noimplicitfloat noinline norecurse nosync nounwind memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { nobuiltin noimplicitfloat "no-builtins" }
attributes #9 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #10 = { memory(none) }
attributes #11 = { nounwind }

