; Generated from math-helpers.c by libc-stubs/generate. Do not edit.
source_filename = "math-helpers.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-unknown-elf"

define weak dso_local float @__powisf2(float noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %6, label %4

4:
  %5 = tail call i32 @llvm.abs.i32(i32 %1, i1 false)
  br label %11

6:
  %7 = phi float [ 1.000000e+00, %2 ], [ %18, %11 ]
  %8 = icmp slt i32 %1, 0
  %9 = fdiv float 1.000000e+00, %7
  %10 = select i1 %8, float %9, float %7
  ret float %10

11:
  %12 = phi i32 [ %20, %11 ], [ %5, %4 ]
  %13 = phi float [ %18, %11 ], [ 1.000000e+00, %4 ]
  %14 = phi float [ %19, %11 ], [ %0, %4 ]
  %15 = and i32 %12, 1
  %16 = icmp eq i32 %15, 0
  %17 = fmul float %14, %13
  %18 = select i1 %16, float %13, float %17
  %19 = fmul float %14, %14
  %20 = lshr i32 %12, 1
  %21 = icmp eq i32 %20, 0
  br i1 %21, label %6, label %11
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define weak dso_local { float, float } @__mulsc3(float noundef %0, float noundef %1, float noundef %2, float noundef %3) local_unnamed_addr #2 {
  %5 = fmul float %0, %2
  %6 = fmul float %1, %3
  %7 = fsub float %5, %6
  %8 = fmul float %0, %3
  %9 = fmul float %1, %2
  %10 = fadd float %9, %8
  %11 = bitcast float %7 to i32
  %12 = and i32 %11, 2147483647
  %13 = icmp samesign ugt i32 %12, 2139095040
  br i1 %13, label %14, label %112

14:
  %15 = bitcast float %10 to i32
  %16 = and i32 %15, 2147483647
  %17 = icmp samesign ugt i32 %16, 2139095040
  br i1 %17, label %18, label %112

18:
  %19 = bitcast float %5 to i32
  %20 = and i32 %19, 2147483647
  %21 = icmp eq i32 %20, 2139095040
  br i1 %21, label %35, label %22

22:
  %23 = bitcast float %6 to i32
  %24 = and i32 %23, 2147483647
  %25 = icmp eq i32 %24, 2139095040
  br i1 %25, label %35, label %26

26:
  %27 = bitcast float %8 to i32
  %28 = and i32 %27, 2147483647
  %29 = icmp eq i32 %28, 2139095040
  br i1 %29, label %35, label %30

30:
  %31 = bitcast float %9 to i32
  %32 = and i32 %31, 2147483647
  %33 = icmp eq i32 %32, 2139095040
  %34 = zext i1 %33 to i32
  br label %35

35:
  %36 = phi i32 [ 1, %26 ], [ 1, %22 ], [ 1, %18 ], [ %34, %30 ]
  %37 = bitcast float %0 to i32
  %38 = and i32 %37, 2147483647
  %39 = icmp eq i32 %38, 2139095040
  %40 = bitcast float %1 to i32
  %41 = and i32 %40, 2147483647
  %42 = icmp eq i32 %41, 2139095040
  br i1 %39, label %43, label %45

43:
  %44 = uitofp i1 %42 to float
  br label %46

45:
  br i1 %42, label %46, label %51

46:
  %47 = phi float [ %44, %43 ], [ 1.000000e+00, %45 ]
  %48 = uitofp i1 %39 to float
  %49 = tail call float @copysignf(float noundef %48, float noundef %0) #5
  %50 = tail call float @copysignf(float noundef %47, float noundef %1) #5
  br label %51

51:
  %52 = phi float [ %49, %46 ], [ %0, %45 ]
  %53 = phi float [ %50, %46 ], [ %1, %45 ]
  %54 = phi i32 [ 1, %46 ], [ %36, %45 ]
  %55 = bitcast float %2 to i32
  %56 = and i32 %55, 2147483647
  %57 = icmp eq i32 %56, 2139095040
  %58 = bitcast float %3 to i32
  %59 = and i32 %58, 2147483647
  %60 = icmp eq i32 %59, 2139095040
  br i1 %57, label %61, label %63

61:
  %62 = uitofp i1 %60 to float
  br label %64

63:
  br i1 %60, label %64, label %69

64:
  %65 = phi float [ %62, %61 ], [ 1.000000e+00, %63 ]
  %66 = uitofp i1 %57 to float
  %67 = tail call float @copysignf(float noundef %66, float noundef %2) #5
  %68 = tail call float @copysignf(float noundef %65, float noundef %3) #5
  br label %69

69:
  %70 = phi float [ %67, %64 ], [ %2, %63 ]
  %71 = phi float [ %68, %64 ], [ %3, %63 ]
  %72 = phi i32 [ 1, %64 ], [ 0, %63 ]
  %73 = or i32 %54, %72
  %74 = icmp eq i32 %73, 0
  br i1 %74, label %112, label %75

75:
  %76 = bitcast float %52 to i32
  %77 = and i32 %76, 2147483647
  %78 = icmp samesign ugt i32 %77, 2139095040
  br i1 %78, label %79, label %81

79:
  %80 = tail call float @copysignf(float noundef 0.000000e+00, float noundef %52) #5
  br label %81

81:
  %82 = phi float [ %80, %79 ], [ %52, %75 ]
  %83 = bitcast float %53 to i32
  %84 = and i32 %83, 2147483647
  %85 = icmp samesign ugt i32 %84, 2139095040
  br i1 %85, label %86, label %88

86:
  %87 = tail call float @copysignf(float noundef 0.000000e+00, float noundef %53) #5
  br label %88

88:
  %89 = phi float [ %87, %86 ], [ %53, %81 ]
  %90 = bitcast float %70 to i32
  %91 = and i32 %90, 2147483647
  %92 = icmp samesign ugt i32 %91, 2139095040
  br i1 %92, label %93, label %95

93:
  %94 = tail call float @copysignf(float noundef 0.000000e+00, float noundef %70) #5
  br label %95

95:
  %96 = phi float [ %94, %93 ], [ %70, %88 ]
  %97 = bitcast float %71 to i32
  %98 = and i32 %97, 2147483647
  %99 = icmp samesign ugt i32 %98, 2139095040
  br i1 %99, label %100, label %102

100:
  %101 = tail call float @copysignf(float noundef 0.000000e+00, float noundef %71) #5
  br label %102

102:
  %103 = phi float [ %101, %100 ], [ %71, %95 ]
  %104 = fmul float %82, %96
  %105 = fmul float %89, %103
  %106 = fsub float %104, %105
  %107 = fmul float %106, 0x7FF0000000000000
  %108 = fmul float %82, %103
  %109 = fmul float %89, %96
  %110 = fadd float %109, %108
  %111 = fmul float %110, 0x7FF0000000000000
  br label %112

112:
  %113 = phi float [ %7, %4 ], [ %7, %14 ], [ %107, %102 ], [ %7, %69 ]
  %114 = phi float [ %10, %4 ], [ %10, %14 ], [ %111, %102 ], [ %10, %69 ]
  %115 = insertvalue { float, float } poison, float %113, 0
  %116 = insertvalue { float, float } %115, float %114, 1
  ret { float, float } %116
}

define weak dso_local { float, float } @__divsc3(float noundef %0, float noundef %1, float noundef %2, float noundef %3) local_unnamed_addr #2 {
  %5 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #6
  %6 = tail call float @fabsf(float noundef %2) #5
  %7 = tail call float @fabsf(float noundef %3) #5
  %8 = tail call float @fmaxf(float noundef %6, float noundef %7) #5
  %9 = call float @frexpf(float noundef %8, ptr noundef nonnull %5) #5
  %10 = load i32, ptr %5, align 4
  %11 = sub nsw i32 0, %10
  %12 = call float @ldexpf(float noundef %2, i32 noundef signext %11) #5
  %13 = load i32, ptr %5, align 4
  %14 = sub nsw i32 0, %13
  %15 = call float @ldexpf(float noundef %3, i32 noundef signext %14) #5
  %16 = fmul float %12, %12
  %17 = fmul float %15, %15
  %18 = fadd float %16, %17
  %19 = fmul float %0, %12
  %20 = fmul float %1, %15
  %21 = fadd float %19, %20
  %22 = fdiv float %21, %18
  %23 = load i32, ptr %5, align 4
  %24 = sub nsw i32 0, %23
  %25 = call float @ldexpf(float noundef %22, i32 noundef signext %24) #5
  %26 = fmul float %1, %12
  %27 = fmul float %0, %15
  %28 = fsub float %26, %27
  %29 = fdiv float %28, %18
  %30 = load i32, ptr %5, align 4
  %31 = sub nsw i32 0, %30
  %32 = call float @ldexpf(float noundef %29, i32 noundef signext %31) #5
  %33 = bitcast float %25 to i32
  %34 = and i32 %33, 2147483647
  %35 = icmp samesign ugt i32 %34, 2139095040
  br i1 %35, label %36, label %101

36:
  %37 = bitcast float %32 to i32
  %38 = and i32 %37, 2147483647
  %39 = icmp samesign ugt i32 %38, 2139095040
  br i1 %39, label %40, label %101

40:
  %41 = fcmp oeq float %18, 0.000000e+00
  br i1 %41, label %42, label %46

42:
  %43 = call float @copysignf(float noundef 0x7FF0000000000000, float noundef %12) #5
  %44 = fmul float %0, %43
  %45 = fmul float %1, %43
  br label %101

46:
  %47 = bitcast float %18 to i32
  %48 = and i32 %47, 2139095040
  %49 = icmp eq i32 %48, 2139095040
  %50 = bitcast float %0 to i32
  br i1 %49, label %65, label %51

51:
  %52 = and i32 %50, 2147483647
  %53 = icmp eq i32 %52, 2139095040
  %54 = bitcast float %1 to i32
  %55 = and i32 %54, 2147483647
  %56 = icmp eq i32 %55, 2139095040
  br i1 %53, label %57, label %59

57:
  %58 = uitofp i1 %56 to float
  br label %60

59:
  br i1 %56, label %60, label %65

60:
  %61 = phi float [ %58, %57 ], [ 1.000000e+00, %59 ]
  %62 = uitofp i1 %53 to float
  %63 = call float @copysignf(float noundef %62, float noundef %0) #5
  %64 = call float @copysignf(float noundef %61, float noundef %1) #5
  br label %87

65:
  %66 = and i32 %50, 2139095040
  %67 = icmp eq i32 %66, 2139095040
  br i1 %67, label %87, label %68

68:
  %69 = bitcast float %1 to i32
  %70 = and i32 %69, 2139095040
  %71 = icmp eq i32 %70, 2139095040
  br i1 %71, label %87, label %72

72:
  %73 = bitcast float %12 to i32
  %74 = and i32 %73, 2147483647
  %75 = icmp eq i32 %74, 2139095040
  %76 = bitcast float %15 to i32
  %77 = and i32 %76, 2147483647
  %78 = icmp eq i32 %77, 2139095040
  br i1 %75, label %79, label %81

79:
  %80 = uitofp i1 %78 to float
  br label %82

81:
  br i1 %78, label %82, label %87

82:
  %83 = phi float [ %80, %79 ], [ 1.000000e+00, %81 ]
  %84 = uitofp i1 %75 to float
  %85 = call float @copysignf(float noundef %84, float noundef %12) #5
  %86 = call float @copysignf(float noundef %83, float noundef %15) #5
  br label %87

87:
  %88 = phi float [ %63, %60 ], [ %0, %65 ], [ %0, %68 ], [ %0, %81 ], [ %0, %82 ]
  %89 = phi float [ %64, %60 ], [ %1, %65 ], [ %1, %68 ], [ %1, %81 ], [ %1, %82 ]
  %90 = phi float [ %12, %60 ], [ %12, %65 ], [ %12, %68 ], [ %12, %81 ], [ %85, %82 ]
  %91 = phi float [ %15, %60 ], [ %15, %65 ], [ %15, %68 ], [ %15, %81 ], [ %86, %82 ]
  %92 = phi float [ 0x7FF0000000000000, %60 ], [ 0x7FF8000000000000, %65 ], [ 0x7FF8000000000000, %68 ], [ 0x7FF8000000000000, %81 ], [ 0.000000e+00, %82 ]
  %93 = fmul float %88, %90
  %94 = fmul float %89, %91
  %95 = fadd float %93, %94
  %96 = fmul float %92, %95
  %97 = fmul float %89, %90
  %98 = fmul float %88, %91
  %99 = fsub float %97, %98
  %100 = fmul float %92, %99
  br label %101

101:
  %102 = phi float [ %25, %4 ], [ %25, %36 ], [ %44, %42 ], [ %96, %87 ]
  %103 = phi float [ %32, %4 ], [ %32, %36 ], [ %45, %42 ], [ %100, %87 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #6
  %104 = insertvalue { float, float } poison, float %102, 0
  %105 = insertvalue { float, float } %104, float %103, 1
  ret { float, float } %105
}

declare dso_local float @frexpf(float noundef, ptr noundef) local_unnamed_addr #3

declare dso_local float @fmaxf(float noundef, float noundef) local_unnamed_addr #3

declare dso_local float @fabsf(float noundef) local_unnamed_addr #3

declare dso_local float @ldexpf(float noundef, i32 noundef signext) local_unnamed_addr #3

declare dso_local float @copysignf(float noundef, float noundef) local_unnamed_addr #3

define weak dso_local double @__powidf2(double noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %6, label %4

4:
  %5 = tail call i32 @llvm.abs.i32(i32 %1, i1 false)
  br label %11

6:
  %7 = phi double [ 1.000000e+00, %2 ], [ %18, %11 ]
  %8 = icmp slt i32 %1, 0
  %9 = fdiv double 1.000000e+00, %7
  %10 = select i1 %8, double %9, double %7
  ret double %10

11:
  %12 = phi i32 [ %20, %11 ], [ %5, %4 ]
  %13 = phi double [ %18, %11 ], [ 1.000000e+00, %4 ]
  %14 = phi double [ %19, %11 ], [ %0, %4 ]
  %15 = and i32 %12, 1
  %16 = icmp eq i32 %15, 0
  %17 = fmul double %14, %13
  %18 = select i1 %16, double %13, double %17
  %19 = fmul double %14, %14
  %20 = lshr i32 %12, 1
  %21 = icmp eq i32 %20, 0
  br i1 %21, label %6, label %11
}

define weak dso_local [2 x i64] @__muldc3(double noundef %0, double noundef %1, double noundef %2, double noundef %3) local_unnamed_addr #2 {
  %5 = fmul double %0, %2
  %6 = fmul double %1, %3
  %7 = fsub double %5, %6
  %8 = fmul double %0, %3
  %9 = fmul double %1, %2
  %10 = fadd double %9, %8
  %11 = bitcast double %7 to i64
  %12 = and i64 %11, 9223372036854775807
  %13 = icmp samesign ugt i64 %12, 9218868437227405312
  br i1 %13, label %14, label %113

14:
  %15 = bitcast double %10 to i64
  %16 = and i64 %15, 9223372036854775807
  %17 = icmp samesign ugt i64 %16, 9218868437227405312
  br i1 %17, label %18, label %113

18:
  %19 = bitcast double %5 to i64
  %20 = and i64 %19, 9223372036854775807
  %21 = icmp eq i64 %20, 9218868437227405312
  br i1 %21, label %35, label %22

22:
  %23 = bitcast double %6 to i64
  %24 = and i64 %23, 9223372036854775807
  %25 = icmp eq i64 %24, 9218868437227405312
  br i1 %25, label %35, label %26

26:
  %27 = bitcast double %8 to i64
  %28 = and i64 %27, 9223372036854775807
  %29 = icmp eq i64 %28, 9218868437227405312
  br i1 %29, label %35, label %30

30:
  %31 = bitcast double %9 to i64
  %32 = and i64 %31, 9223372036854775807
  %33 = icmp eq i64 %32, 9218868437227405312
  %34 = zext i1 %33 to i32
  br label %35

35:
  %36 = phi i32 [ 1, %26 ], [ 1, %22 ], [ 1, %18 ], [ %34, %30 ]
  %37 = bitcast double %0 to i64
  %38 = and i64 %37, 9223372036854775807
  %39 = icmp eq i64 %38, 9218868437227405312
  %40 = bitcast double %1 to i64
  %41 = and i64 %40, 9223372036854775807
  %42 = icmp eq i64 %41, 9218868437227405312
  br i1 %39, label %43, label %45

43:
  %44 = uitofp i1 %42 to double
  br label %46

45:
  br i1 %42, label %46, label %51

46:
  %47 = phi double [ %44, %43 ], [ 1.000000e+00, %45 ]
  %48 = uitofp i1 %39 to double
  %49 = tail call double @copysign(double noundef %48, double noundef %0) #5
  %50 = tail call double @copysign(double noundef %47, double noundef %1) #5
  br label %51

51:
  %52 = phi double [ %49, %46 ], [ %0, %45 ]
  %53 = phi double [ %50, %46 ], [ %1, %45 ]
  %54 = phi i32 [ 1, %46 ], [ %36, %45 ]
  %55 = bitcast double %2 to i64
  %56 = and i64 %55, 9223372036854775807
  %57 = icmp eq i64 %56, 9218868437227405312
  %58 = bitcast double %3 to i64
  %59 = and i64 %58, 9223372036854775807
  %60 = icmp eq i64 %59, 9218868437227405312
  br i1 %57, label %61, label %63

61:
  %62 = uitofp i1 %60 to double
  br label %64

63:
  br i1 %60, label %64, label %69

64:
  %65 = phi double [ %62, %61 ], [ 1.000000e+00, %63 ]
  %66 = uitofp i1 %57 to double
  %67 = tail call double @copysign(double noundef %66, double noundef %2) #5
  %68 = tail call double @copysign(double noundef %65, double noundef %3) #5
  br label %69

69:
  %70 = phi double [ %67, %64 ], [ %2, %63 ]
  %71 = phi double [ %68, %64 ], [ %3, %63 ]
  %72 = phi i32 [ 1, %64 ], [ 0, %63 ]
  %73 = or i32 %54, %72
  %74 = icmp eq i32 %73, 0
  br i1 %74, label %113, label %75

75:
  %76 = bitcast double %52 to i64
  %77 = and i64 %76, 9223372036854775807
  %78 = icmp samesign ugt i64 %77, 9218868437227405312
  br i1 %78, label %79, label %81

79:
  %80 = tail call double @copysign(double noundef 0.000000e+00, double noundef %52) #5
  br label %81

81:
  %82 = phi double [ %80, %79 ], [ %52, %75 ]
  %83 = bitcast double %53 to i64
  %84 = and i64 %83, 9223372036854775807
  %85 = icmp samesign ugt i64 %84, 9218868437227405312
  br i1 %85, label %86, label %88

86:
  %87 = tail call double @copysign(double noundef 0.000000e+00, double noundef %53) #5
  br label %88

88:
  %89 = phi double [ %87, %86 ], [ %53, %81 ]
  %90 = bitcast double %70 to i64
  %91 = and i64 %90, 9223372036854775807
  %92 = icmp samesign ugt i64 %91, 9218868437227405312
  br i1 %92, label %93, label %95

93:
  %94 = tail call double @copysign(double noundef 0.000000e+00, double noundef %70) #5
  br label %95

95:
  %96 = phi double [ %94, %93 ], [ %70, %88 ]
  %97 = bitcast double %71 to i64
  %98 = and i64 %97, 9223372036854775807
  %99 = icmp samesign ugt i64 %98, 9218868437227405312
  br i1 %99, label %100, label %102

100:
  %101 = tail call double @copysign(double noundef 0.000000e+00, double noundef %71) #5
  br label %102

102:
  %103 = phi double [ %101, %100 ], [ %71, %95 ]
  %104 = fmul double %82, %96
  %105 = fmul double %89, %103
  %106 = fsub double %104, %105
  %107 = fmul double %106, 0x7FF0000000000000
  %108 = fmul double %82, %103
  %109 = fmul double %89, %96
  %110 = fadd double %109, %108
  %111 = fmul double %110, 0x7FF0000000000000
  %112 = bitcast double %107 to i64
  br label %113

113:
  %114 = phi i64 [ %112, %102 ], [ %11, %69 ], [ %11, %4 ], [ %11, %14 ]
  %115 = phi double [ %111, %102 ], [ %10, %69 ], [ %10, %4 ], [ %10, %14 ]
  %116 = insertvalue [2 x i64] poison, i64 %114, 0
  %117 = bitcast double %115 to i64
  %118 = insertvalue [2 x i64] %116, i64 %117, 1
  ret [2 x i64] %118
}

define weak dso_local [2 x i64] @__divdc3(double noundef %0, double noundef %1, double noundef %2, double noundef %3) local_unnamed_addr #2 {
  %5 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #6
  %6 = tail call double @fabs(double noundef %2) #5
  %7 = tail call double @fabs(double noundef %3) #5
  %8 = tail call double @fmax(double noundef %6, double noundef %7) #5
  %9 = call double @frexp(double noundef %8, ptr noundef nonnull %5) #5
  %10 = load i32, ptr %5, align 4
  %11 = sub nsw i32 0, %10
  %12 = call double @ldexp(double noundef %2, i32 noundef signext %11) #5
  %13 = load i32, ptr %5, align 4
  %14 = sub nsw i32 0, %13
  %15 = call double @ldexp(double noundef %3, i32 noundef signext %14) #5
  %16 = fmul double %12, %12
  %17 = fmul double %15, %15
  %18 = fadd double %16, %17
  %19 = fmul double %0, %12
  %20 = fmul double %1, %15
  %21 = fadd double %19, %20
  %22 = fdiv double %21, %18
  %23 = load i32, ptr %5, align 4
  %24 = sub nsw i32 0, %23
  %25 = call double @ldexp(double noundef %22, i32 noundef signext %24) #5
  %26 = fmul double %1, %12
  %27 = fmul double %0, %15
  %28 = fsub double %26, %27
  %29 = fdiv double %28, %18
  %30 = load i32, ptr %5, align 4
  %31 = sub nsw i32 0, %30
  %32 = call double @ldexp(double noundef %29, i32 noundef signext %31) #5
  %33 = bitcast double %25 to i64
  %34 = and i64 %33, 9223372036854775807
  %35 = icmp samesign ugt i64 %34, 9218868437227405312
  br i1 %35, label %36, label %101

36:
  %37 = bitcast double %32 to i64
  %38 = and i64 %37, 9223372036854775807
  %39 = icmp samesign ugt i64 %38, 9218868437227405312
  br i1 %39, label %40, label %101

40:
  %41 = fcmp oeq double %18, 0.000000e+00
  br i1 %41, label %42, label %46

42:
  %43 = call double @copysign(double noundef 0x7FF0000000000000, double noundef %12) #5
  %44 = fmul double %0, %43
  %45 = fmul double %1, %43
  br label %101

46:
  %47 = bitcast double %18 to i64
  %48 = and i64 %47, 9218868437227405312
  %49 = icmp eq i64 %48, 9218868437227405312
  %50 = bitcast double %0 to i64
  br i1 %49, label %65, label %51

51:
  %52 = and i64 %50, 9223372036854775807
  %53 = icmp eq i64 %52, 9218868437227405312
  %54 = bitcast double %1 to i64
  %55 = and i64 %54, 9223372036854775807
  %56 = icmp eq i64 %55, 9218868437227405312
  br i1 %53, label %57, label %59

57:
  %58 = uitofp i1 %56 to double
  br label %60

59:
  br i1 %56, label %60, label %65

60:
  %61 = phi double [ %58, %57 ], [ 1.000000e+00, %59 ]
  %62 = uitofp i1 %53 to double
  %63 = call double @copysign(double noundef %62, double noundef %0) #5
  %64 = call double @copysign(double noundef %61, double noundef %1) #5
  br label %87

65:
  %66 = and i64 %50, 9218868437227405312
  %67 = icmp eq i64 %66, 9218868437227405312
  br i1 %67, label %87, label %68

68:
  %69 = bitcast double %1 to i64
  %70 = and i64 %69, 9218868437227405312
  %71 = icmp eq i64 %70, 9218868437227405312
  br i1 %71, label %87, label %72

72:
  %73 = bitcast double %12 to i64
  %74 = and i64 %73, 9223372036854775807
  %75 = icmp eq i64 %74, 9218868437227405312
  %76 = bitcast double %15 to i64
  %77 = and i64 %76, 9223372036854775807
  %78 = icmp eq i64 %77, 9218868437227405312
  br i1 %75, label %79, label %81

79:
  %80 = uitofp i1 %78 to double
  br label %82

81:
  br i1 %78, label %82, label %87

82:
  %83 = phi double [ %80, %79 ], [ 1.000000e+00, %81 ]
  %84 = uitofp i1 %75 to double
  %85 = call double @copysign(double noundef %84, double noundef %12) #5
  %86 = call double @copysign(double noundef %83, double noundef %15) #5
  br label %87

87:
  %88 = phi double [ %63, %60 ], [ %0, %65 ], [ %0, %68 ], [ %0, %81 ], [ %0, %82 ]
  %89 = phi double [ %64, %60 ], [ %1, %65 ], [ %1, %68 ], [ %1, %81 ], [ %1, %82 ]
  %90 = phi double [ %12, %60 ], [ %12, %65 ], [ %12, %68 ], [ %12, %81 ], [ %85, %82 ]
  %91 = phi double [ %15, %60 ], [ %15, %65 ], [ %15, %68 ], [ %15, %81 ], [ %86, %82 ]
  %92 = phi double [ 0x7FF0000000000000, %60 ], [ 0x7FF8000000000000, %65 ], [ 0x7FF8000000000000, %68 ], [ 0x7FF8000000000000, %81 ], [ 0.000000e+00, %82 ]
  %93 = fmul double %88, %90
  %94 = fmul double %89, %91
  %95 = fadd double %93, %94
  %96 = fmul double %92, %95
  %97 = fmul double %89, %90
  %98 = fmul double %88, %91
  %99 = fsub double %97, %98
  %100 = fmul double %92, %99
  br label %101

101:
  %102 = phi double [ %25, %4 ], [ %25, %36 ], [ %44, %42 ], [ %96, %87 ]
  %103 = phi double [ %32, %4 ], [ %32, %36 ], [ %45, %42 ], [ %100, %87 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #6
  %104 = bitcast double %102 to i64
  %105 = insertvalue [2 x i64] poison, i64 %104, 0
  %106 = bitcast double %103 to i64
  %107 = insertvalue [2 x i64] %105, i64 %106, 1
  ret [2 x i64] %107
}

declare dso_local double @frexp(double noundef, ptr noundef) local_unnamed_addr #3

declare dso_local double @fmax(double noundef, double noundef) local_unnamed_addr #3

declare dso_local double @fabs(double noundef) local_unnamed_addr #3

declare dso_local double @ldexp(double noundef, i32 noundef signext) local_unnamed_addr #3

declare dso_local double @copysign(double noundef, double noundef) local_unnamed_addr #3

define weak dso_local fp128 @__powitf2(fp128 noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %6, label %4

4:
  %5 = tail call i32 @llvm.abs.i32(i32 %1, i1 false)
  br label %11

6:
  %7 = phi fp128 [ 0xL00000000000000003FFF000000000000, %2 ], [ %18, %11 ]
  %8 = icmp slt i32 %1, 0
  %9 = fdiv fp128 0xL00000000000000003FFF000000000000, %7
  %10 = select i1 %8, fp128 %9, fp128 %7
  ret fp128 %10

11:
  %12 = phi i32 [ %20, %11 ], [ %5, %4 ]
  %13 = phi fp128 [ %18, %11 ], [ 0xL00000000000000003FFF000000000000, %4 ]
  %14 = phi fp128 [ %19, %11 ], [ %0, %4 ]
  %15 = and i32 %12, 1
  %16 = icmp eq i32 %15, 0
  %17 = fmul fp128 %14, %13
  %18 = select i1 %16, fp128 %13, fp128 %17
  %19 = fmul fp128 %14, %14
  %20 = lshr i32 %12, 1
  %21 = icmp eq i32 %20, 0
  br i1 %21, label %6, label %11
}

define weak dso_local void @__multc3(ptr dead_on_unwind noalias writable writeonly sret({ fp128, fp128 }) align 16 captures(none) initializes((0, 32)) %0, fp128 noundef %1, fp128 noundef %2, fp128 noundef %3, fp128 noundef %4) local_unnamed_addr #2 {
  %6 = fmul fp128 %1, %3
  %7 = fmul fp128 %2, %4
  %8 = fsub fp128 %6, %7
  %9 = fmul fp128 %1, %4
  %10 = fmul fp128 %2, %3
  %11 = fadd fp128 %10, %9
  %12 = bitcast fp128 %8 to i128
  %13 = and i128 %12, 170141183460469231731687303715884105727
  %14 = icmp samesign ugt i128 %13, 170135991163610696904058773219554885632
  br i1 %14, label %15, label %113

15:
  %16 = bitcast fp128 %11 to i128
  %17 = and i128 %16, 170141183460469231731687303715884105727
  %18 = icmp samesign ugt i128 %17, 170135991163610696904058773219554885632
  br i1 %18, label %19, label %113

19:
  %20 = bitcast fp128 %6 to i128
  %21 = and i128 %20, 170141183460469231731687303715884105727
  %22 = icmp eq i128 %21, 170135991163610696904058773219554885632
  br i1 %22, label %36, label %23

23:
  %24 = bitcast fp128 %7 to i128
  %25 = and i128 %24, 170141183460469231731687303715884105727
  %26 = icmp eq i128 %25, 170135991163610696904058773219554885632
  br i1 %26, label %36, label %27

27:
  %28 = bitcast fp128 %9 to i128
  %29 = and i128 %28, 170141183460469231731687303715884105727
  %30 = icmp eq i128 %29, 170135991163610696904058773219554885632
  br i1 %30, label %36, label %31

31:
  %32 = bitcast fp128 %10 to i128
  %33 = and i128 %32, 170141183460469231731687303715884105727
  %34 = icmp eq i128 %33, 170135991163610696904058773219554885632
  %35 = zext i1 %34 to i32
  br label %36

36:
  %37 = phi i32 [ 1, %27 ], [ 1, %23 ], [ 1, %19 ], [ %35, %31 ]
  %38 = bitcast fp128 %1 to i128
  %39 = and i128 %38, 170141183460469231731687303715884105727
  %40 = icmp eq i128 %39, 170135991163610696904058773219554885632
  %41 = bitcast fp128 %2 to i128
  %42 = and i128 %41, 170141183460469231731687303715884105727
  %43 = icmp eq i128 %42, 170135991163610696904058773219554885632
  br i1 %40, label %44, label %46

44:
  %45 = uitofp i1 %43 to fp128
  br label %47

46:
  br i1 %43, label %47, label %52

47:
  %48 = phi fp128 [ %45, %44 ], [ 0xL00000000000000003FFF000000000000, %46 ]
  %49 = uitofp i1 %40 to fp128
  %50 = tail call fp128 @copysignl(fp128 noundef %49, fp128 noundef %1) #5
  %51 = tail call fp128 @copysignl(fp128 noundef %48, fp128 noundef %2) #5
  br label %52

52:
  %53 = phi fp128 [ %50, %47 ], [ %1, %46 ]
  %54 = phi fp128 [ %51, %47 ], [ %2, %46 ]
  %55 = phi i32 [ 1, %47 ], [ %37, %46 ]
  %56 = bitcast fp128 %3 to i128
  %57 = and i128 %56, 170141183460469231731687303715884105727
  %58 = icmp eq i128 %57, 170135991163610696904058773219554885632
  %59 = bitcast fp128 %4 to i128
  %60 = and i128 %59, 170141183460469231731687303715884105727
  %61 = icmp eq i128 %60, 170135991163610696904058773219554885632
  br i1 %58, label %62, label %64

62:
  %63 = uitofp i1 %61 to fp128
  br label %65

64:
  br i1 %61, label %65, label %70

65:
  %66 = phi fp128 [ %63, %62 ], [ 0xL00000000000000003FFF000000000000, %64 ]
  %67 = uitofp i1 %58 to fp128
  %68 = tail call fp128 @copysignl(fp128 noundef %67, fp128 noundef %3) #5
  %69 = tail call fp128 @copysignl(fp128 noundef %66, fp128 noundef %4) #5
  br label %70

70:
  %71 = phi fp128 [ %68, %65 ], [ %3, %64 ]
  %72 = phi fp128 [ %69, %65 ], [ %4, %64 ]
  %73 = phi i32 [ 1, %65 ], [ 0, %64 ]
  %74 = or i32 %55, %73
  %75 = icmp eq i32 %74, 0
  br i1 %75, label %113, label %76

76:
  %77 = bitcast fp128 %53 to i128
  %78 = and i128 %77, 170141183460469231731687303715884105727
  %79 = icmp samesign ugt i128 %78, 170135991163610696904058773219554885632
  br i1 %79, label %80, label %82

80:
  %81 = tail call fp128 @copysignl(fp128 noundef 0xL00000000000000000000000000000000, fp128 noundef %53) #5
  br label %82

82:
  %83 = phi fp128 [ %81, %80 ], [ %53, %76 ]
  %84 = bitcast fp128 %54 to i128
  %85 = and i128 %84, 170141183460469231731687303715884105727
  %86 = icmp samesign ugt i128 %85, 170135991163610696904058773219554885632
  br i1 %86, label %87, label %89

87:
  %88 = tail call fp128 @copysignl(fp128 noundef 0xL00000000000000000000000000000000, fp128 noundef %54) #5
  br label %89

89:
  %90 = phi fp128 [ %88, %87 ], [ %54, %82 ]
  %91 = bitcast fp128 %71 to i128
  %92 = and i128 %91, 170141183460469231731687303715884105727
  %93 = icmp samesign ugt i128 %92, 170135991163610696904058773219554885632
  br i1 %93, label %94, label %96

94:
  %95 = tail call fp128 @copysignl(fp128 noundef 0xL00000000000000000000000000000000, fp128 noundef %71) #5
  br label %96

96:
  %97 = phi fp128 [ %95, %94 ], [ %71, %89 ]
  %98 = bitcast fp128 %72 to i128
  %99 = and i128 %98, 170141183460469231731687303715884105727
  %100 = icmp samesign ugt i128 %99, 170135991163610696904058773219554885632
  br i1 %100, label %101, label %103

101:
  %102 = tail call fp128 @copysignl(fp128 noundef 0xL00000000000000000000000000000000, fp128 noundef %72) #5
  br label %103

103:
  %104 = phi fp128 [ %102, %101 ], [ %72, %96 ]
  %105 = fmul fp128 %83, %97
  %106 = fmul fp128 %90, %104
  %107 = fsub fp128 %105, %106
  %108 = fmul fp128 %107, 0xL00000000000000007FFF000000000000
  %109 = fmul fp128 %83, %104
  %110 = fmul fp128 %90, %97
  %111 = fadd fp128 %110, %109
  %112 = fmul fp128 %111, 0xL00000000000000007FFF000000000000
  br label %113

113:
  %114 = phi fp128 [ %8, %5 ], [ %108, %103 ], [ %8, %15 ], [ %8, %70 ]
  %115 = phi fp128 [ %11, %5 ], [ %112, %103 ], [ %11, %15 ], [ %11, %70 ]
  %116 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store fp128 %114, ptr %0, align 16
  store fp128 %115, ptr %116, align 16
  ret void
}

define internal fastcc noundef zeroext i1 @take_direction_tf(ptr noundef nonnull captures(none) %0, ptr noundef nonnull captures(none) %1) unnamed_addr #2 {
  %3 = load fp128, ptr %0, align 16
  %4 = bitcast fp128 %3 to i128
  %5 = and i128 %4, 170141183460469231731687303715884105727
  %6 = icmp eq i128 %5, 170135991163610696904058773219554885632
  br i1 %6, label %11, label %7

7:
  %8 = load i128, ptr %1, align 16
  %9 = and i128 %8, 170141183460469231731687303715884105727
  %10 = icmp eq i128 %9, 170135991163610696904058773219554885632
  br i1 %10, label %11, label %20

11:
  %12 = uitofp i1 %6 to fp128
  %13 = tail call fp128 @copysignl(fp128 noundef %12, fp128 noundef %3) #5
  store fp128 %13, ptr %0, align 16
  %14 = load fp128, ptr %1, align 16
  %15 = bitcast fp128 %14 to i128
  %16 = and i128 %15, 170141183460469231731687303715884105727
  %17 = icmp eq i128 %16, 170135991163610696904058773219554885632
  %18 = uitofp i1 %17 to fp128
  %19 = tail call fp128 @copysignl(fp128 noundef %18, fp128 noundef %14) #5
  store fp128 %19, ptr %1, align 16
  br label %20

20:
  %21 = phi i1 [ true, %11 ], [ false, %7 ]
  ret i1 %21
}

define weak dso_local void @__divtc3(ptr dead_on_unwind noalias writable writeonly sret({ fp128, fp128 }) align 16 captures(none) initializes((0, 32)) %0, fp128 noundef %1, fp128 noundef %2, fp128 noundef %3, fp128 noundef %4) local_unnamed_addr #2 {
  %6 = alloca fp128, align 16
  %7 = alloca fp128, align 16
  %8 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #6
  %9 = tail call fp128 @fabsl(fp128 noundef %3) #5
  %10 = tail call fp128 @fabsl(fp128 noundef %4) #5
  %11 = tail call fp128 @fmaxl(fp128 noundef %9, fp128 noundef %10) #5
  %12 = call fp128 @frexpl(fp128 noundef %11, ptr noundef nonnull %8) #5
  %13 = load i32, ptr %8, align 4
  %14 = sub nsw i32 0, %13
  %15 = call fp128 @ldexpl(fp128 noundef %3, i32 noundef signext %14) #5
  store fp128 %15, ptr %6, align 16
  %16 = load i32, ptr %8, align 4
  %17 = sub nsw i32 0, %16
  %18 = call fp128 @ldexpl(fp128 noundef %4, i32 noundef signext %17) #5
  store fp128 %18, ptr %7, align 16
  %19 = fmul fp128 %15, %15
  %20 = fmul fp128 %18, %18
  %21 = fadd fp128 %19, %20
  %22 = fmul fp128 %1, %15
  %23 = fmul fp128 %2, %18
  %24 = fadd fp128 %22, %23
  %25 = fdiv fp128 %24, %21
  %26 = load i32, ptr %8, align 4
  %27 = sub nsw i32 0, %26
  %28 = call fp128 @ldexpl(fp128 noundef %25, i32 noundef signext %27) #5
  %29 = fmul fp128 %2, %15
  %30 = fmul fp128 %1, %18
  %31 = fsub fp128 %29, %30
  %32 = fdiv fp128 %31, %21
  %33 = load i32, ptr %8, align 4
  %34 = sub nsw i32 0, %33
  %35 = call fp128 @ldexpl(fp128 noundef %32, i32 noundef signext %34) #5
  %36 = bitcast fp128 %28 to i128
  %37 = and i128 %36, 170141183460469231731687303715884105727
  %38 = icmp samesign ugt i128 %37, 170135991163610696904058773219554885632
  br i1 %38, label %39, label %94

39:
  %40 = bitcast fp128 %35 to i128
  %41 = and i128 %40, 170141183460469231731687303715884105727
  %42 = icmp samesign ugt i128 %41, 170135991163610696904058773219554885632
  br i1 %42, label %43, label %94

43:
  %44 = fcmp oeq fp128 %21, 0xL00000000000000000000000000000000
  br i1 %44, label %45, label %49

45:
  %46 = call fp128 @copysignl(fp128 noundef 0xL00000000000000007FFF000000000000, fp128 noundef %15) #5
  %47 = fmul fp128 %1, %46
  %48 = fmul fp128 %2, %46
  br label %94

49:
  %50 = bitcast fp128 %21 to i128
  %51 = and i128 %50, 170135991163610696904058773219554885632
  %52 = icmp eq i128 %51, 170135991163610696904058773219554885632
  %53 = bitcast fp128 %1 to i128
  br i1 %52, label %68, label %54

54:
  %55 = and i128 %53, 170141183460469231731687303715884105727
  %56 = icmp eq i128 %55, 170135991163610696904058773219554885632
  %57 = bitcast fp128 %2 to i128
  %58 = and i128 %57, 170141183460469231731687303715884105727
  %59 = icmp eq i128 %58, 170135991163610696904058773219554885632
  br i1 %56, label %60, label %62

60:
  %61 = uitofp i1 %59 to fp128
  br label %63

62:
  br i1 %59, label %63, label %68

63:
  %64 = phi fp128 [ %61, %60 ], [ 0xL00000000000000003FFF000000000000, %62 ]
  %65 = uitofp i1 %56 to fp128
  %66 = call fp128 @copysignl(fp128 noundef %65, fp128 noundef %1) #5
  %67 = call fp128 @copysignl(fp128 noundef %64, fp128 noundef %2) #5
  br label %80

68:
  %69 = and i128 %53, 170135991163610696904058773219554885632
  %70 = icmp eq i128 %69, 170135991163610696904058773219554885632
  br i1 %70, label %80, label %71

71:
  %72 = bitcast fp128 %2 to i128
  %73 = and i128 %72, 170135991163610696904058773219554885632
  %74 = icmp eq i128 %73, 170135991163610696904058773219554885632
  br i1 %74, label %80, label %75

75:
  %76 = call fastcc zeroext i1 @take_direction_tf(ptr noundef %6, ptr noundef %7) #7
  %77 = select i1 %76, fp128 0xL00000000000000000000000000000000, fp128 0xL00000000000000007FFF800000000000
  %78 = load fp128, ptr %6, align 16
  %79 = load fp128, ptr %7, align 16
  br label %80

80:
  %81 = phi fp128 [ %18, %63 ], [ %79, %75 ], [ %18, %71 ], [ %18, %68 ]
  %82 = phi fp128 [ %15, %63 ], [ %78, %75 ], [ %15, %71 ], [ %15, %68 ]
  %83 = phi fp128 [ %66, %63 ], [ %1, %75 ], [ %1, %71 ], [ %1, %68 ]
  %84 = phi fp128 [ %67, %63 ], [ %2, %75 ], [ %2, %71 ], [ %2, %68 ]
  %85 = phi fp128 [ 0xL00000000000000007FFF000000000000, %63 ], [ %77, %75 ], [ 0xL00000000000000007FFF800000000000, %71 ], [ 0xL00000000000000007FFF800000000000, %68 ]
  %86 = fmul fp128 %83, %82
  %87 = fmul fp128 %84, %81
  %88 = fadd fp128 %86, %87
  %89 = fmul fp128 %85, %88
  %90 = fmul fp128 %84, %82
  %91 = fmul fp128 %83, %81
  %92 = fsub fp128 %90, %91
  %93 = fmul fp128 %85, %92
  br label %94

94:
  %95 = phi fp128 [ %47, %45 ], [ %89, %80 ], [ %28, %39 ], [ %28, %5 ]
  %96 = phi fp128 [ %48, %45 ], [ %93, %80 ], [ %35, %39 ], [ %35, %5 ]
  %97 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store fp128 %95, ptr %0, align 16
  store fp128 %96, ptr %97, align 16
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #6
  ret void
}

declare dso_local fp128 @frexpl(fp128 noundef, ptr noundef) local_unnamed_addr #3

declare dso_local fp128 @fmaxl(fp128 noundef, fp128 noundef) local_unnamed_addr #3

declare dso_local fp128 @fabsl(fp128 noundef) local_unnamed_addr #3

declare dso_local fp128 @ldexpl(fp128 noundef, i32 noundef signext) local_unnamed_addr #3

declare dso_local fp128 @copysignl(fp128 noundef, fp128 noundef) local_unnamed_addr #3

declare i32 @llvm.abs.i32(i32, i1 immarg) #4

attributes #0 = { nofree noimplicitfloat norecurse nosync nounwind memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #6 = { nounwind }
attributes #7 = { nobuiltin noimplicitfloat "no-builtins" }

