; Generated from trigonometry.c by libc-stubs/generate. Do not edit.
source_filename = "trigonometry.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

%struct.pair = type { double, double }

@HALF_PI = internal unnamed_addr constant %struct.pair { double 0x3FF921FB54442D18, double 0x3C91A62633145C07 }, align 8
@TWO_OVER_PI = internal unnamed_addr constant [40 x i32] [i32 -1560706194, i32 1313084713, i32 -64530479, i32 -181084736, i32 -614296167, i32 1011060801, i32 -28220501, i32 -558119583, i32 -1222349254, i32 1112396512, i32 105459434, i32 164729372, i32 -31593700, i32 -1322670274, i32 -394119691, i32 784024708, i32 -375623642, i32 -1268810175, i32 965858873, i32 -2091697676, i32 -1669046389, i32 -1107744709, i32 536385535, i32 -570058737, i32 -282127989, i32 1510632735, i32 1832287951, i32 667617719, i32 1330003814, i32 -1637881299, i32 1965537991, i32 -337251973, i32 1023883767, i32 -1974299926, i32 1811636145, i32 529358088, i32 1443049542, i32 -59020373, i32 -254821344, i32 -1695271395], align 4
@COSINE_SERIES = internal constant [11 x %struct.pair] [%struct.pair { double 1.000000e+00, double 0.000000e+00 }, %struct.pair { double 5.000000e-01, double 0.000000e+00 }, %struct.pair { double 0x3FA5555555555555, double 0x3C45555555555555 }, %struct.pair { double 0x3F56C16C16C16C17, double 0xBBEF49F49F49F49F }, %struct.pair { double 0x3EFA01A01A01A01A, double 0x3B3A01A01A01A01A }, %struct.pair { double 0x3E927E4FB7789F5C, double 0x3B3CBBC05B4FA99A }, %struct.pair { double 0x3E21EED8EFF8D898, double 0xBAC2AEC959E14C06 }, %struct.pair { double 0x3DA93974A8C07C9D, double 0x3A305D6F8A2EFD1F }, %struct.pair { double 0x3D2AE7F3E733B81F, double 0x39A1D8656B0EE8CB }, %struct.pair { double 0x3CA6827863B97D97, double 0x394EEC01221A8B0B }, %struct.pair { double 0x3C1E542BA4020225, double 0x387EA72B4AFE3C2F }], align 8
@SINE_SERIES = internal constant [11 x %struct.pair] [%struct.pair { double 1.000000e+00, double 0.000000e+00 }, %struct.pair { double 0x3FC5555555555555, double 0x3C65555555555555 }, %struct.pair { double 0x3F81111111111111, double 0x3C01111111111111 }, %struct.pair { double 0x3F2A01A01A01A01A, double 0x3B6A01A01A01A01A }, %struct.pair { double 0x3EC71DE3A556C734, double 0xBB6C154F8DDC6C00 }, %struct.pair { double 0x3E5AE64567F544E4, double 0xBAFC062E06D1F209 }, %struct.pair { double 0x3DE6124613A86D09, double 0x3A8F28E0CC748EBE }, %struct.pair { double 0x3D6AE7F3E733B81F, double 0x39E1D8656B0EE8CB }, %struct.pair { double 0x3CE952C77030AD4A, double 0x398AC981465DDC6C }, %struct.pair { double 0x3C62F49B46814157, double 0x38F2650F61DBDCB4 }, %struct.pair { double 0x3BD71B8EF6DCF572, double 0xB87D043AE40C4647 }], align 8
@odd_series.reciprocals = internal constant [15 x %struct.pair] [%struct.pair { double 1.000000e+00, double 0.000000e+00 }, %struct.pair { double 0x3FD5555555555555, double 0x3C75555555555555 }, %struct.pair { double 2.000000e-01, double 0xBC6999999999999A }, %struct.pair { double 0x3FC2492492492492, double 0x3C62492492492492 }, %struct.pair { double 0x3FBC71C71C71C71C, double 0x3C5C71C71C71C71C }, %struct.pair { double 0x3FB745D1745D1746, double 0xBC4745D1745D1746 }, %struct.pair { double 0x3FB3B13B13B13B14, double 0xBC53B13B13B13B14 }, %struct.pair { double 0x3FB1111111111111, double 0x3C31111111111111 }, %struct.pair { double 0x3FAE1E1E1E1E1E1E, double 0x3C2E1E1E1E1E1E1E }, %struct.pair { double 0x3FAAF286BCA1AF28, double 0x3C4AF286BCA1AF28 }, %struct.pair { double 0x3FA8618618618618, double 0x3C48618618618618 }, %struct.pair { double 0x3FA642C8590B2164, double 0x3C3642C8590B2164 }, %struct.pair { double 4.000000e-02, double 0xBC2EB851EB851EB8 }, %struct.pair { double 0x3FA2F684BDA12F68, double 0x3C42F684BDA12F68 }, %struct.pair { double 0x3FA1A7B9611A7B96, double 0x3C21A7B9611A7B96 }], align 8

define weak dso_local double @sin(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc double @circular(double noundef %0, i32 noundef 0) #12
  ret double %2
}

define internal fastcc double @circular(double noundef %0, i32 noundef range(i32 0, 3) %1) unnamed_addr #0 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  %10 = alloca %struct.pair, align 8
  %11 = alloca %struct.pair, align 8
  %12 = tail call double @llvm.fabs.f64(double %0)
  %13 = fcmp ueq double %12, 0x7FF0000000000000
  br i1 %13, label %126, label %14

14:
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %15 = tail call double @fabs(double noundef %0) #13
  %16 = fcmp ugt double %15, 0x3FE921FB54442D18
  br i1 %16, label %20, label %17

17:
  %18 = tail call double @fabs(double noundef %0) #13
  store double %18, ptr %7, align 8
  %19 = getelementptr inbounds nuw i8, ptr %7, i32 8
  store double 0.000000e+00, ptr %19, align 8
  br label %110

20:
  %21 = bitcast double %0 to i64
  %22 = lshr i64 %21, 52
  %23 = and i64 %22, 2047
  %24 = and i64 %21, 4503599627370495
  %25 = icmp eq i64 %23, 0
  br i1 %25, label %30, label %26

26:
  %27 = trunc nuw nsw i64 %23 to i32
  %28 = or disjoint i64 %24, 4503599627370496
  %29 = add nsw i32 %27, -1075
  br label %41

30:
  %31 = icmp eq i64 %24, 0
  br i1 %31, label %36, label %32

32:
  %33 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %24, i1 true)
  %34 = trunc nuw nsw i64 %33 to i32
  %35 = add nsw i32 %34, -11
  br label %36

36:
  %37 = phi i32 [ %35, %32 ], [ 53, %30 ]
  %38 = zext nneg i32 %37 to i64
  %39 = shl i64 %24, %38
  %40 = sub nuw nsw i32 -1074, %37
  br label %41

41:
  %42 = phi i32 [ %40, %36 ], [ %29, %26 ]
  %43 = phi i64 [ %39, %36 ], [ %28, %26 ]
  %44 = add nsw i32 %42, -2
  %45 = and i32 %44, 31
  %46 = sub nuw nsw i32 32, %45
  %47 = zext nneg i32 %46 to i64
  br label %59

48:
  %49 = zext i64 %43 to i192
  %50 = mul i192 %87, %49
  %51 = shl i192 %50, 2
  %52 = lshr i192 %51, 160
  %53 = trunc nuw i192 %52 to i32
  %54 = sitofp i32 %53 to double
  %55 = fmul double %54, 0x3DF0000000000000
  %56 = getelementptr inbounds nuw i8, ptr %4, i32 8
  %57 = getelementptr inbounds nuw i8, ptr %5, i32 8
  %58 = getelementptr inbounds nuw i8, ptr %3, i32 8
  br label %96

59:
  %60 = phi i32 [ 0, %41 ], [ %88, %77 ]
  %61 = phi i192 [ 0, %41 ], [ %87, %77 ]
  %62 = shl i192 %61, 32
  %63 = shl nuw nsw i32 %60, 5
  %64 = add nsw i32 %63, %44
  %65 = ashr i32 %64, 5
  %66 = icmp slt i32 %65, 0
  br i1 %66, label %70, label %67

67:
  %68 = getelementptr inbounds nuw i32, ptr @TWO_OVER_PI, i32 %65
  %69 = load i32, ptr %68, align 4
  br label %72

70:
  %71 = icmp eq i32 %65, -1
  br i1 %71, label %72, label %77

72:
  %73 = phi i32 [ %69, %67 ], [ 0, %70 ]
  %74 = getelementptr i32, ptr @TWO_OVER_PI, i32 %65
  %75 = getelementptr i8, ptr %74, i32 4
  %76 = load i32, ptr %75, align 4
  br label %77

77:
  %78 = phi i32 [ %73, %72 ], [ 0, %70 ]
  %79 = phi i32 [ %76, %72 ], [ 0, %70 ]
  %80 = zext i32 %78 to i64
  %81 = zext i32 %79 to i64
  %82 = shl nuw i64 %80, 32
  %83 = or disjoint i64 %82, %81
  %84 = lshr i64 %83, %47
  %85 = and i64 %84, 4294967295
  %86 = zext nneg i64 %85 to i192
  %87 = or disjoint i192 %62, %86
  %88 = add nuw nsw i32 %60, 1
  %89 = icmp eq i32 %88, 6
  br i1 %89, label %48, label %59

90:
  %91 = lshr i192 %50, 189
  %92 = trunc nuw nsw i192 %91 to i32
  %93 = add nuw nsw i32 %92, 1
  %94 = lshr i32 %93, 1
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #14
  store double %106, ptr %6, align 8
  %95 = getelementptr inbounds nuw i8, ptr %6, i32 8
  store double %107, ptr %95, align 8
  call fastcc void @multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %7, ptr dead_on_return noundef %6, ptr dead_on_return noundef @HALF_PI) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #14
  br label %110

96:
  %97 = phi double [ 0x3BF0000000000000, %48 ], [ %108, %96 ]
  %98 = phi i192 [ %51, %48 ], [ %101, %96 ]
  %99 = phi double [ %55, %48 ], [ %106, %96 ]
  %100 = phi double [ 0.000000e+00, %48 ], [ %107, %96 ]
  %101 = shl i192 %98, 32
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #14
  %102 = lshr i192 %101, 160
  %103 = trunc nuw i192 %102 to i32
  %104 = uitofp i32 %103 to double
  %105 = fmul double %97, %104
  store double %105, ptr %4, align 8
  store double 0.000000e+00, ptr %56, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #14
  store double %99, ptr %5, align 8
  store double %100, ptr %57, align 8
  call fastcc void @add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %3, ptr dead_on_return noundef %5, ptr dead_on_return noundef %4) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #14
  %106 = load double, ptr %3, align 8
  %107 = load double, ptr %58, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #14
  %108 = fmul double %97, 0x3DF0000000000000
  %109 = fcmp ult double %108, 0x35F0000000000000
  br i1 %109, label %90, label %96

110:
  %111 = phi i32 [ %94, %90 ], [ 0, %17 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  %112 = icmp eq i32 %1, 1
  br i1 %112, label %113, label %116

113:
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #14
  %114 = add nuw nsw i32 %111, 1
  call fastcc void @sine(ptr dead_on_unwind writable sret(%struct.pair) align 8 %8, ptr dead_on_return noundef %7, i32 noundef %114) #12
  %115 = load double, ptr %8, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #14
  br label %126

116:
  call fastcc void @sine(ptr dead_on_unwind writable sret(%struct.pair) align 8 %9, ptr dead_on_return noundef %7, i32 noundef %111) #12
  %117 = icmp eq i32 %1, 2
  br i1 %117, label %118, label %120

118:
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #14
  %119 = add nuw nsw i32 %111, 1
  call fastcc void @sine(ptr dead_on_unwind writable sret(%struct.pair) align 8 %11, ptr dead_on_return noundef %7, i32 noundef %119) #12
  call fastcc void @divide(ptr dead_on_unwind writable sret(%struct.pair) align 8 %10, ptr dead_on_return noundef %9, ptr dead_on_return noundef %11) #12
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %9, ptr noundef nonnull align 8 dereferenceable(16) %10, i32 16, i1 false)
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #14
  br label %120

120:
  %121 = bitcast double %0 to i64
  %122 = icmp slt i64 %121, 0
  %123 = load double, ptr %9, align 8
  %124 = fneg double %123
  %125 = select i1 %122, double %124, double %123
  br label %126

126:
  %127 = phi double [ 0x7FF8000000000000, %2 ], [ %115, %113 ], [ %125, %120 ]
  ret double %127
}

define weak dso_local double @cos(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc double @circular(double noundef %0, i32 noundef 1) #12
  ret double %2
}

define weak dso_local double @tan(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc double @circular(double noundef %0, i32 noundef 2) #12
  ret double %2
}

define weak dso_local void @sincos(double noundef %0, ptr noundef writeonly captures(none) initializes((0, 8)) %1, ptr noundef writeonly captures(none) initializes((0, 8)) %2) local_unnamed_addr #0 {
  %4 = tail call fastcc double @circular(double noundef %0, i32 noundef 0) #12
  store double %4, ptr %1, align 8
  %5 = tail call fastcc double @circular(double noundef %0, i32 noundef 1) #12
  store double %5, ptr %2, align 8
  ret void
}

define weak dso_local void @sincosf(float noundef %0, ptr noundef writeonly captures(none) initializes((0, 4)) %1, ptr noundef writeonly captures(none) initializes((0, 4)) %2) local_unnamed_addr #0 {
  %4 = fpext float %0 to double
  %5 = tail call fastcc double @circular(double noundef %4, i32 noundef 0) #12
  %6 = fptrunc double %5 to float
  store float %6, ptr %1, align 4
  %7 = tail call fastcc double @circular(double noundef %4, i32 noundef 1) #12
  %8 = fptrunc double %7 to float
  store float %8, ptr %2, align 4
  ret void
}

define weak dso_local double @atan2(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = alloca i32, align 4
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = fcmp uno double %1, %0
  br i1 %6, label %51, label %7

7:
  %8 = tail call double @llvm.fabs.f64(double %1) #15
  %9 = fcmp oeq double %8, 0x7FF0000000000000
  %10 = tail call double @llvm.fabs.f64(double %0) #15
  %11 = fcmp oeq double %10, 0x7FF0000000000000
  %12 = or i1 %11, %9
  br i1 %12, label %13, label %20

13:
  %14 = tail call double @llvm.copysign.f64(double 1.000000e+00, double %1)
  %15 = select i1 %9, double %14, double 0.000000e+00
  %16 = tail call double @copysign(double noundef %15, double noundef %1) #13
  %17 = tail call double @llvm.copysign.f64(double 1.000000e+00, double %0)
  %18 = select i1 %11, double %17, double 0.000000e+00
  %19 = tail call double @copysign(double noundef %18, double noundef %0) #13
  br label %20

20:
  %21 = phi double [ %19, %13 ], [ %0, %7 ]
  %22 = phi double [ %16, %13 ], [ %1, %7 ]
  %23 = fcmp oeq double %21, 0.000000e+00
  br i1 %23, label %24, label %29

24:
  %25 = bitcast double %22 to i64
  %26 = icmp slt i64 %25, 0
  %27 = select i1 %26, double 0x400921FB54442D18, double 0.000000e+00
  %28 = tail call double @copysign(double noundef %27, double noundef %21) #13
  br label %51

29:
  %30 = fcmp ogt double %22, 0.000000e+00
  br i1 %30, label %31, label %35

31:
  %32 = fdiv double %21, %22
  %33 = tail call double @fabs(double noundef %32) #13
  %34 = fcmp olt double %33, 0x3C30000000000000
  br i1 %34, label %51, label %35

35:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #14
  %36 = tail call double @fabs(double noundef %22) #13
  %37 = tail call double @fabs(double noundef %21) #13
  %38 = tail call double @fmax(double noundef %36, double noundef %37) #13
  %39 = call double @frexp(double noundef %38, ptr noundef nonnull %3) #13
  %40 = load i32, ptr %3, align 4
  %41 = sub nsw i32 0, %40
  %42 = call double @ldexp(double noundef %22, i32 noundef %41) #13
  %43 = load i32, ptr %3, align 4
  %44 = sub nsw i32 0, %43
  %45 = call double @ldexp(double noundef %21, i32 noundef %44) #13
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #14
  %46 = call double @fabs(double noundef %45) #13
  store double %46, ptr %4, align 8
  %47 = getelementptr inbounds nuw i8, ptr %4, i32 8
  store double 0.000000e+00, ptr %47, align 8
  store double %42, ptr %5, align 8
  %48 = getelementptr inbounds nuw i8, ptr %5, i32 8
  store double 0.000000e+00, ptr %48, align 8
  %49 = call fastcc double @angle(ptr dead_on_return noundef %4, ptr dead_on_return noundef %5) #12
  %50 = call double @copysign(double noundef %49, double noundef %45) #13
  br label %51

51:
  %52 = phi double [ %50, %35 ], [ %28, %24 ], [ 0x7FF8000000000000, %2 ], [ %32, %31 ]
  ret double %52
}

declare double @llvm.fabs.f64(double) #1

declare dso_local double @copysign(double noundef, double noundef) local_unnamed_addr #2

declare dso_local double @fabs(double noundef) local_unnamed_addr #2

define internal fastcc double @angle(ptr dead_on_return noundef nonnull readonly captures(none) %0, ptr dead_on_return noundef nonnull captures(none) %1) unnamed_addr #0 {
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
  %15 = alloca %struct.pair, align 8
  %16 = alloca %struct.pair, align 8
  %17 = alloca %struct.pair, align 8
  %18 = alloca %struct.pair, align 8
  %19 = alloca %struct.pair, align 8
  %20 = alloca %struct.pair, align 8
  %21 = load double, ptr %1, align 8
  %22 = bitcast double %21 to i64
  %23 = icmp slt i64 %22, 0
  %24 = load double, ptr %0, align 8
  %25 = tail call double @fabs(double noundef %21) #13
  %26 = fcmp ogt double %24, %25
  br i1 %23, label %27, label %33

27:
  %28 = load double, ptr %1, align 8
  %29 = getelementptr inbounds nuw i8, ptr %1, i32 8
  %30 = load double, ptr %29, align 8
  %31 = fneg double %28
  %32 = fneg double %30
  store double %31, ptr %1, align 8
  store double %32, ptr %29, align 8
  br label %33

33:
  br i1 %26, label %34, label %35

34:
  call fastcc void @divide(ptr dead_on_unwind writable sret(%struct.pair) align 8 %8, ptr dead_on_return noundef %1, ptr dead_on_return noundef %0) #12
  br label %36

35:
  call fastcc void @divide(ptr dead_on_unwind writable sret(%struct.pair) align 8 %8, ptr dead_on_return noundef %0, ptr dead_on_return noundef %1) #12
  br label %36

36:
  %37 = getelementptr inbounds nuw i8, ptr %11, i32 8
  %38 = getelementptr inbounds nuw i8, ptr %13, i32 8
  br label %52

39:
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #14
  %40 = load double, ptr %8, align 8
  %41 = getelementptr inbounds nuw i8, ptr %8, i32 8
  %42 = load double, ptr %41, align 8
  %43 = fmul double %40, 4.000000e+00
  store double %43, ptr %15, align 8
  %44 = getelementptr inbounds nuw i8, ptr %15, i32 8
  %45 = fmul double %42, 4.000000e+00
  store double %45, ptr %44, align 8
  call fastcc void @multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8 %18, ptr dead_on_return noundef %8, ptr dead_on_return noundef %8) #12
  %46 = load double, ptr %18, align 8
  %47 = fneg double %46
  store double %47, ptr %17, align 8
  %48 = getelementptr inbounds nuw i8, ptr %17, i32 8
  %49 = getelementptr inbounds nuw i8, ptr %18, i32 8
  %50 = load double, ptr %49, align 8
  %51 = fneg double %50
  store double %51, ptr %48, align 8
  call fastcc void @odd_series(ptr dead_on_unwind writable sret(%struct.pair) align 8 %16, ptr dead_on_return noundef %17) #12
  call fastcc void @multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8 %14, ptr dead_on_return noundef %15, ptr dead_on_return noundef %16) #12
  br i1 %26, label %54, label %61

52:
  %53 = phi i1 [ true, %36 ], [ false, %52 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #14
  store double 1.000000e+00, ptr %11, align 8
  store double 0.000000e+00, ptr %37, align 8
  store double 1.000000e+00, ptr %13, align 8
  store double 0.000000e+00, ptr %38, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call fastcc void @multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8 %6, ptr dead_on_return noundef nonnull readonly %13, ptr dead_on_return noundef nonnull readonly %13) #12
  call fastcc void @multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8 %7, ptr dead_on_return noundef nonnull readonly %8, ptr dead_on_return noundef nonnull readonly %8) #12
  call fastcc void @add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %5, ptr dead_on_return noundef %6, ptr dead_on_return noundef %7) #12
  call fastcc void @root(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %12, ptr dead_on_return noundef %5) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  call fastcc void @add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %10, ptr dead_on_return noundef %11, ptr dead_on_return noundef %12) #12
  call fastcc void @divide(ptr dead_on_unwind writable sret(%struct.pair) align 8 %9, ptr dead_on_return noundef %8, ptr dead_on_return noundef %10) #12
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %8, ptr noundef nonnull align 8 dereferenceable(16) %9, i32 16, i1 false)
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #14
  br i1 %53, label %52, label %39

54:
  %55 = load double, ptr %14, align 8
  %56 = getelementptr inbounds nuw i8, ptr %14, i32 8
  %57 = load double, ptr %56, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %58 = fneg double %55
  store double %58, ptr %4, align 8
  %59 = getelementptr inbounds nuw i8, ptr %4, i32 8
  %60 = fneg double %57
  store double %60, ptr %59, align 8
  call fastcc void @add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %14, ptr dead_on_return noundef nonnull readonly @HALF_PI, ptr dead_on_return noundef %4) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  br label %61

61:
  call void @llvm.lifetime.start.p0(ptr nonnull %19) #14
  br i1 %23, label %62, label %70

62:
  store double 0x400921FB54442D18, ptr %20, align 8
  %63 = getelementptr inbounds nuw i8, ptr %20, i32 8
  store double 0x3CA1A62633145C07, ptr %63, align 8
  %64 = load double, ptr %14, align 8
  %65 = getelementptr inbounds nuw i8, ptr %14, i32 8
  %66 = load double, ptr %65, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %67 = fneg double %64
  store double %67, ptr %3, align 8
  %68 = getelementptr inbounds nuw i8, ptr %3, i32 8
  %69 = fneg double %66
  store double %69, ptr %68, align 8
  call fastcc void @add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %19, ptr dead_on_return noundef nonnull readonly %20, ptr dead_on_return noundef %3) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  br label %71

70:
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %19, ptr noundef nonnull align 8 dereferenceable(16) %14, i32 16, i1 false)
  br label %71

71:
  %72 = load double, ptr %19, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %19) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #14
  ret double %72
}

define weak dso_local double @atan(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call double @atan2(double noundef %0, double noundef 1.000000e+00) #12
  ret double %2
}

define weak dso_local double @asin(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = tail call double @fabs(double noundef %0) #13
  %5 = fcmp olt double %4, 0x3C30000000000000
  br i1 %5, label %14, label %6

6:
  %7 = tail call double @fabs(double noundef %0) #13
  %8 = fcmp ugt double %7, 1.000000e+00
  br i1 %8, label %14, label %9

9:
  %10 = tail call double @fabs(double noundef %0) #13
  store double %10, ptr %2, align 8
  %11 = getelementptr inbounds nuw i8, ptr %2, i32 8
  store double 0.000000e+00, ptr %11, align 8
  call fastcc void @other_side(ptr dead_on_unwind writable sret(%struct.pair) align 8 %3, double noundef %0) #12
  %12 = call fastcc double @angle(ptr dead_on_return noundef %2, ptr dead_on_return noundef %3) #12
  %13 = tail call double @copysign(double noundef %12, double noundef %0) #13
  br label %14

14:
  %15 = phi double [ %0, %1 ], [ %13, %9 ], [ 0x7FF8000000000000, %6 ]
  ret double %15
}

define internal fastcc void @other_side(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.pair) align 8 captures(none) initializes((0, 16)) %0, double noundef %1) unnamed_addr #0 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = fadd double %1, 1.000000e+00
  %7 = fadd double %6, -1.000000e+00
  store double %6, ptr %4, align 8
  %8 = getelementptr inbounds nuw i8, ptr %4, i32 8
  %9 = fsub double %7, %6
  %10 = fadd double %9, 1.000000e+00
  %11 = fsub double %1, %7
  %12 = fadd double %11, %10
  store double %12, ptr %8, align 8
  %13 = fneg double %1
  %14 = fsub double 1.000000e+00, %1
  %15 = fadd double %14, -1.000000e+00
  store double %14, ptr %5, align 8
  %16 = getelementptr inbounds nuw i8, ptr %5, i32 8
  %17 = fsub double %15, %14
  %18 = fadd double %17, 1.000000e+00
  %19 = fsub double %13, %15
  %20 = fadd double %19, %18
  store double %20, ptr %16, align 8
  call fastcc void @multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8 %3, ptr dead_on_return noundef %4, ptr dead_on_return noundef %5) #12
  call fastcc void @root(ptr dead_on_unwind writable sret(%struct.pair) align 8 %0, ptr dead_on_return noundef %3) #12
  ret void
}

define weak dso_local double @acos(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = tail call double @fabs(double noundef %0) #13
  %5 = fcmp ugt double %4, 1.000000e+00
  br i1 %5, label %9, label %6

6:
  call fastcc void @other_side(ptr dead_on_unwind writable sret(%struct.pair) align 8 %2, double noundef %0) #12
  store double %0, ptr %3, align 8
  %7 = getelementptr inbounds nuw i8, ptr %3, i32 8
  store double 0.000000e+00, ptr %7, align 8
  %8 = call fastcc double @angle(ptr dead_on_return noundef %2, ptr dead_on_return noundef %3) #12
  br label %9

9:
  %10 = phi double [ %8, %6 ], [ 0x7FF8000000000000, %1 ]
  ret double %10
}

define weak dso_local double @hypot(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca i32, align 4
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  %10 = tail call double @llvm.fabs.f64(double %0) #15
  %11 = fcmp oeq double %10, 0x7FF0000000000000
  %12 = tail call double @llvm.fabs.f64(double %1) #15
  %13 = fcmp oeq double %12, 0x7FF0000000000000
  %14 = or i1 %11, %13
  br i1 %14, label %33, label %15

15:
  %16 = fcmp uno double %0, %1
  br i1 %16, label %33, label %17

17:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #14
  %18 = tail call double @fabs(double noundef %0) #13
  %19 = tail call double @fabs(double noundef %1) #13
  %20 = tail call double @fmax(double noundef %18, double noundef %19) #13
  %21 = call double @frexp(double noundef %20, ptr noundef nonnull %6) #13
  %22 = load i32, ptr %6, align 4
  %23 = sub nsw i32 0, %22
  %24 = call double @ldexp(double noundef %0, i32 noundef %23) #13
  %25 = load i32, ptr %6, align 4
  %26 = sub nsw i32 0, %25
  %27 = call double @ldexp(double noundef %1, i32 noundef %26) #13
  %28 = load i32, ptr %6, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #14
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #14
  store double %24, ptr %8, align 8
  %29 = getelementptr inbounds nuw i8, ptr %8, i32 8
  store double 0.000000e+00, ptr %29, align 8
  store double %27, ptr %9, align 8
  %30 = getelementptr inbounds nuw i8, ptr %9, i32 8
  store double 0.000000e+00, ptr %30, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  call fastcc void @multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8 %4, ptr dead_on_return noundef nonnull readonly %8, ptr dead_on_return noundef nonnull readonly %8) #12
  call fastcc void @multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8 %5, ptr dead_on_return noundef nonnull readonly %9, ptr dead_on_return noundef nonnull readonly %9) #12
  call fastcc void @add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %3, ptr dead_on_return noundef %4, ptr dead_on_return noundef %5) #12
  call fastcc void @root(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %7, ptr dead_on_return noundef %3) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  %31 = load double, ptr %7, align 8
  %32 = call double @ldexp(double noundef %31, i32 noundef %28) #13
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #14
  br label %33

33:
  %34 = phi double [ %32, %17 ], [ 0x7FF0000000000000, %2 ], [ 0x7FF8000000000000, %15 ]
  ret double %34
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

declare dso_local double @ldexp(double noundef, i32 noundef) local_unnamed_addr #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

define weak dso_local float @sinf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call fastcc double @circular(double noundef %2, i32 noundef 0) #12
  %4 = fptrunc double %3 to float
  ret float %4
}

define weak dso_local float @cosf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call fastcc double @circular(double noundef %2, i32 noundef 1) #12
  %4 = fptrunc double %3 to float
  ret float %4
}

define weak dso_local float @tanf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call fastcc double @circular(double noundef %2, i32 noundef 2) #12
  %4 = fptrunc double %3 to float
  ret float %4
}

define weak dso_local float @asinf(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = fpext float %0 to double
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %5 = tail call double @fabs(double noundef %4) #13
  %6 = fcmp olt double %5, 0x3C30000000000000
  br i1 %6, label %16, label %7

7:
  %8 = tail call double @fabs(double noundef %4) #13
  %9 = fcmp ugt double %8, 1.000000e+00
  br i1 %9, label %16, label %10

10:
  %11 = tail call double @fabs(double noundef %4) #13
  store double %11, ptr %2, align 8
  %12 = getelementptr inbounds nuw i8, ptr %2, i32 8
  store double 0.000000e+00, ptr %12, align 8
  call fastcc void @other_side(ptr dead_on_unwind writable sret(%struct.pair) align 8 %3, double noundef %4) #12
  %13 = call fastcc double @angle(ptr dead_on_return noundef %2, ptr dead_on_return noundef %3) #12
  %14 = tail call double @copysign(double noundef %13, double noundef %4) #13
  %15 = fptrunc double %14 to float
  br label %16

16:
  %17 = phi float [ %0, %1 ], [ %15, %10 ], [ 0x7FF8000000000000, %7 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  ret float %17
}

define weak dso_local float @acosf(float noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = fpext float %0 to double
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %5 = tail call double @fabs(double noundef %4) #13
  %6 = fcmp ugt double %5, 1.000000e+00
  br i1 %6, label %11, label %7

7:
  call fastcc void @other_side(ptr dead_on_unwind writable sret(%struct.pair) align 8 %2, double noundef %4) #12
  store double %4, ptr %3, align 8
  %8 = getelementptr inbounds nuw i8, ptr %3, i32 8
  store double 0.000000e+00, ptr %8, align 8
  %9 = call fastcc double @angle(ptr dead_on_return noundef %2, ptr dead_on_return noundef %3) #12
  %10 = fptrunc double %9 to float
  br label %11

11:
  %12 = phi float [ %10, %7 ], [ 0x7FF8000000000000, %1 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  ret float %12
}

define weak dso_local float @atanf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @atan2(double noundef %2, double noundef 1.000000e+00) #12
  %4 = fptrunc double %3 to float
  ret float %4
}

define weak dso_local float @atan2f(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = fpext float %0 to double
  %4 = fpext float %1 to double
  %5 = tail call double @atan2(double noundef %3, double noundef %4) #12
  %6 = fptrunc double %5 to float
  ret float %6
}

define weak dso_local float @hypotf(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = fpext float %0 to double
  %4 = fpext float %1 to double
  %5 = tail call double @hypot(double noundef %3, double noundef %4) #12
  %6 = fptrunc double %5 to float
  ret float %6
}

define internal fastcc void @sine(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.pair) align 8 captures(none) initializes((0, 16)) %0, ptr dead_on_return noundef nonnull readonly captures(none) %1, i32 noundef %2) unnamed_addr #4 {
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  call fastcc void @multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8 %4, ptr dead_on_return noundef %1, ptr dead_on_return noundef %1) #12
  %9 = load double, ptr %4, align 8
  %10 = fneg double %9
  %11 = getelementptr inbounds nuw i8, ptr %4, i32 8
  %12 = load double, ptr %11, align 8
  %13 = fneg double %12
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #14
  %14 = and i32 %2, 1
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %18, label %16

16:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #14
  store double %10, ptr %6, align 8
  %17 = getelementptr inbounds nuw i8, ptr %6, i32 8
  store double %13, ptr %17, align 8
  call fastcc void @polynomial(ptr dead_on_unwind writable sret(%struct.pair) align 8 %5, ptr dead_on_return noundef %6, ptr noundef nonnull @COSINE_SERIES, i32 noundef 11, i32 noundef 4) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #14
  br label %20

18:
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #14
  store double %10, ptr %8, align 8
  %19 = getelementptr inbounds nuw i8, ptr %8, i32 8
  store double %13, ptr %19, align 8
  call fastcc void @polynomial(ptr dead_on_unwind writable sret(%struct.pair) align 8 %7, ptr dead_on_return noundef %8, ptr noundef nonnull @SINE_SERIES, i32 noundef 11, i32 noundef 4) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #14
  call fastcc void @multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8 %5, ptr dead_on_return noundef %1, ptr dead_on_return noundef %7) #12
  br label %20

20:
  %21 = and i32 %2, 2
  %22 = icmp eq i32 %21, 0
  br i1 %22, label %30, label %23

23:
  %24 = load double, ptr %5, align 8
  %25 = getelementptr inbounds nuw i8, ptr %5, i32 8
  %26 = load double, ptr %25, align 8
  %27 = fneg double %24
  store double %27, ptr %0, align 8
  %28 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %29 = fneg double %26
  store double %29, ptr %28, align 8
  br label %31

30:
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %5, i32 16, i1 false)
  br label %31

31:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #14
  ret void
}

declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #5

define internal fastcc void @divide(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.pair) align 8 captures(none) initializes((0, 16)) %0, ptr dead_on_return noundef nonnull readonly captures(none) %1, ptr dead_on_return noundef nonnull readonly captures(none) %2) unnamed_addr #6 {
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = load double, ptr %1, align 8
  %9 = load double, ptr %2, align 8
  %10 = fdiv double %8, %9
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #14
  store double %10, ptr %7, align 8
  %11 = getelementptr inbounds nuw i8, ptr %7, i32 8
  store double 0.000000e+00, ptr %11, align 8
  call fastcc void @multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8 %6, ptr dead_on_return noundef %2, ptr dead_on_return noundef %7) #12
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %12 = load double, ptr %6, align 8
  %13 = getelementptr inbounds nuw i8, ptr %6, i32 8
  %14 = load double, ptr %13, align 8
  %15 = fneg double %12
  store double %15, ptr %4, align 8
  %16 = getelementptr inbounds nuw i8, ptr %4, i32 8
  %17 = fneg double %14
  store double %17, ptr %16, align 8
  call fastcc void @add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %5, ptr dead_on_return noundef nonnull readonly %1, ptr dead_on_return noundef %4) #12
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
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #14
  ret void
}

define internal fastcc void @add(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.pair) align 8 captures(none) initializes((0, 16)) %0, ptr dead_on_return noundef nonnull readonly captures(none) %1, ptr dead_on_return noundef nonnull readonly captures(none) %2) unnamed_addr #6 {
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

define internal fastcc void @multiply(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.pair) align 8 captures(none) initializes((0, 16)) %0, ptr dead_on_return noundef nonnull readonly captures(none) %1, ptr dead_on_return noundef nonnull readonly captures(none) %2) unnamed_addr #6 {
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

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #7

define internal fastcc void @polynomial(ptr dead_on_unwind noalias nonnull writable sret(%struct.pair) align 8 captures(none) initializes((8, 16)) %0, ptr dead_on_return noundef nonnull readonly captures(none) %1, ptr noundef readonly captures(none) %2, i32 noundef range(i32 11, 16) %3, i32 noundef range(i32 4, 6) %4) unnamed_addr #8 {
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
  call fastcc void @multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8 %6, ptr dead_on_return noundef %0, ptr dead_on_return noundef %1) #12
  %21 = add nsw i32 %20, -1
  %22 = getelementptr inbounds %struct.pair, ptr %2, i32 %21
  call fastcc void @add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %0, ptr dead_on_return noundef %6, ptr dead_on_return noundef %22) #12
  %23 = icmp eq i32 %21, 0
  br i1 %23, label %24, label %19

24:
  ret void
}

declare dso_local double @frexp(double noundef, ptr noundef) local_unnamed_addr #2

declare dso_local double @fmax(double noundef, double noundef) local_unnamed_addr #2

define internal fastcc void @odd_series(ptr dead_on_unwind noalias nonnull writable sret(%struct.pair) align 8 captures(none) initializes((8, 16)) %0, ptr dead_on_return noundef nonnull readonly captures(none) %1) unnamed_addr #8 {
  tail call fastcc void @polynomial(ptr dead_on_unwind writable sret(%struct.pair) align 8 %0, ptr dead_on_return noundef %1, ptr noundef nonnull @odd_series.reciprocals, i32 noundef 15, i32 noundef 5) #12
  ret void
}

define internal fastcc void @root(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.pair) align 8 captures(none) initializes((0, 16)) %0, ptr dead_on_return noundef nonnull readonly captures(none) %1) unnamed_addr #9 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = load double, ptr %1, align 8
  %6 = tail call double @sqrt(double noundef %5) #13
  %7 = fcmp oeq double %6, 0.000000e+00
  br i1 %7, label %8, label %9

8:
  tail call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %1, i32 16, i1 false)
  br label %35

9:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #14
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
  call fastcc void @add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %4, ptr dead_on_return noundef nonnull readonly %1, ptr dead_on_return noundef %3) #12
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
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #14
  br label %35

35:
  ret void
}

declare dso_local double @sqrt(double noundef) local_unnamed_addr #2

declare double @llvm.copysign.f64(double, double) #10

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nofree noimplicitfloat norecurse nosync nounwind memory(argmem: readwrite) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress nofree noimplicitfloat noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nofree noimplicitfloat noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { noimplicitfloat noinline nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #11 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #12 = { nobuiltin noimplicitfloat "no-builtins" }
attributes #13 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #14 = { nounwind }
attributes #15 = { memory(none) }

