; Generated from math-helpers.c by libc-stubs/generate. Do not edit.
source_filename = "math-helpers.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S32"
target triple = "riscv32-unknown-unknown-elf"

define weak dso_local float @__powisf2(float noundef %0, i32 noundef %1) local_unnamed_addr #0 {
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

define weak dso_local [2 x i32] @__mulsc3(float noundef %0, float noundef %1, float noundef %2, float noundef %3) local_unnamed_addr #2 {
  %5 = fmul float %0, %2
  %6 = fmul float %1, %3
  %7 = fsub float %5, %6
  %8 = fmul float %0, %3
  %9 = fmul float %1, %2
  %10 = fadd float %9, %8
  %11 = bitcast float %7 to i32
  %12 = and i32 %11, 2147483647
  %13 = icmp samesign ugt i32 %12, 2139095040
  br i1 %13, label %14, label %113

14:
  %15 = bitcast float %10 to i32
  %16 = and i32 %15, 2147483647
  %17 = icmp samesign ugt i32 %16, 2139095040
  br i1 %17, label %18, label %113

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
  br i1 %74, label %113, label %75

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
  %112 = bitcast float %107 to i32
  br label %113

113:
  %114 = phi i32 [ %112, %102 ], [ %11, %69 ], [ %11, %4 ], [ %11, %14 ]
  %115 = phi float [ %111, %102 ], [ %10, %69 ], [ %10, %4 ], [ %10, %14 ]
  %116 = insertvalue [2 x i32] poison, i32 %114, 0
  %117 = bitcast float %115 to i32
  %118 = insertvalue [2 x i32] %116, i32 %117, 1
  ret [2 x i32] %118
}

define internal fastcc noundef zeroext i1 @take_direction_sf(ptr noundef nonnull captures(none) %0, ptr noundef nonnull captures(none) %1) unnamed_addr #2 {
  %3 = load float, ptr %0, align 4
  %4 = bitcast float %3 to i32
  %5 = and i32 %4, 2147483647
  %6 = icmp eq i32 %5, 2139095040
  br i1 %6, label %11, label %7

7:
  %8 = load i32, ptr %1, align 4
  %9 = and i32 %8, 2147483647
  %10 = icmp eq i32 %9, 2139095040
  br i1 %10, label %11, label %20

11:
  %12 = uitofp i1 %6 to float
  %13 = tail call float @copysignf(float noundef %12, float noundef %3) #5
  store float %13, ptr %0, align 4
  %14 = load float, ptr %1, align 4
  %15 = bitcast float %14 to i32
  %16 = and i32 %15, 2147483647
  %17 = icmp eq i32 %16, 2139095040
  %18 = uitofp i1 %17 to float
  %19 = tail call float @copysignf(float noundef %18, float noundef %14) #5
  store float %19, ptr %1, align 4
  br label %20

20:
  %21 = phi i1 [ true, %11 ], [ false, %7 ]
  ret i1 %21
}

define weak dso_local [2 x i32] @__divsc3(float noundef %0, float noundef %1, float noundef %2, float noundef %3) local_unnamed_addr #2 {
  %5 = alloca float, align 4
  %6 = alloca float, align 4
  %7 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #6
  %8 = tail call float @fabsf(float noundef %2) #5
  %9 = tail call float @fabsf(float noundef %3) #5
  %10 = tail call float @fmaxf(float noundef %8, float noundef %9) #5
  %11 = call float @frexpf(float noundef %10, ptr noundef nonnull %7) #5
  %12 = load i32, ptr %7, align 4
  %13 = sub nsw i32 0, %12
  %14 = call float @ldexpf(float noundef %2, i32 noundef %13) #5
  store float %14, ptr %5, align 4
  %15 = load i32, ptr %7, align 4
  %16 = sub nsw i32 0, %15
  %17 = call float @ldexpf(float noundef %3, i32 noundef %16) #5
  store float %17, ptr %6, align 4
  %18 = fmul float %14, %14
  %19 = fmul float %17, %17
  %20 = fadd float %18, %19
  %21 = fmul float %0, %14
  %22 = fmul float %1, %17
  %23 = fadd float %21, %22
  %24 = fdiv float %23, %20
  %25 = load i32, ptr %7, align 4
  %26 = sub nsw i32 0, %25
  %27 = call float @ldexpf(float noundef %24, i32 noundef %26) #5
  %28 = fmul float %1, %14
  %29 = fmul float %0, %17
  %30 = fsub float %28, %29
  %31 = fdiv float %30, %20
  %32 = load i32, ptr %7, align 4
  %33 = sub nsw i32 0, %32
  %34 = call float @ldexpf(float noundef %31, i32 noundef %33) #5
  %35 = bitcast float %27 to i32
  %36 = and i32 %35, 2147483647
  %37 = icmp samesign ugt i32 %36, 2139095040
  br i1 %37, label %38, label %93

38:
  %39 = bitcast float %34 to i32
  %40 = and i32 %39, 2147483647
  %41 = icmp samesign ugt i32 %40, 2139095040
  br i1 %41, label %42, label %93

42:
  %43 = fcmp oeq float %20, 0.000000e+00
  br i1 %43, label %44, label %48

44:
  %45 = call float @copysignf(float noundef 0x7FF0000000000000, float noundef %14) #5
  %46 = fmul float %0, %45
  %47 = fmul float %1, %45
  br label %93

48:
  %49 = bitcast float %20 to i32
  %50 = and i32 %49, 2139095040
  %51 = icmp eq i32 %50, 2139095040
  %52 = bitcast float %0 to i32
  br i1 %51, label %67, label %53

53:
  %54 = and i32 %52, 2147483647
  %55 = icmp eq i32 %54, 2139095040
  %56 = bitcast float %1 to i32
  %57 = and i32 %56, 2147483647
  %58 = icmp eq i32 %57, 2139095040
  br i1 %55, label %59, label %61

59:
  %60 = uitofp i1 %58 to float
  br label %62

61:
  br i1 %58, label %62, label %67

62:
  %63 = phi float [ %60, %59 ], [ 1.000000e+00, %61 ]
  %64 = uitofp i1 %55 to float
  %65 = call float @copysignf(float noundef %64, float noundef %0) #5
  %66 = call float @copysignf(float noundef %63, float noundef %1) #5
  br label %79

67:
  %68 = and i32 %52, 2139095040
  %69 = icmp eq i32 %68, 2139095040
  br i1 %69, label %79, label %70

70:
  %71 = bitcast float %1 to i32
  %72 = and i32 %71, 2139095040
  %73 = icmp eq i32 %72, 2139095040
  br i1 %73, label %79, label %74

74:
  %75 = call fastcc zeroext i1 @take_direction_sf(ptr noundef %5, ptr noundef %6) #7
  %76 = select i1 %75, float 0.000000e+00, float 0x7FF8000000000000
  %77 = load float, ptr %5, align 4
  %78 = load float, ptr %6, align 4
  br label %79

79:
  %80 = phi float [ %17, %62 ], [ %78, %74 ], [ %17, %70 ], [ %17, %67 ]
  %81 = phi float [ %14, %62 ], [ %77, %74 ], [ %14, %70 ], [ %14, %67 ]
  %82 = phi float [ %65, %62 ], [ %0, %74 ], [ %0, %70 ], [ %0, %67 ]
  %83 = phi float [ %66, %62 ], [ %1, %74 ], [ %1, %70 ], [ %1, %67 ]
  %84 = phi float [ 0x7FF0000000000000, %62 ], [ %76, %74 ], [ 0x7FF8000000000000, %70 ], [ 0x7FF8000000000000, %67 ]
  %85 = fmul float %82, %81
  %86 = fmul float %83, %80
  %87 = fadd float %85, %86
  %88 = fmul float %84, %87
  %89 = fmul float %83, %81
  %90 = fmul float %82, %80
  %91 = fsub float %89, %90
  %92 = fmul float %84, %91
  br label %93

93:
  %94 = phi float [ %27, %4 ], [ %27, %38 ], [ %46, %44 ], [ %88, %79 ]
  %95 = phi float [ %34, %4 ], [ %34, %38 ], [ %47, %44 ], [ %92, %79 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #6
  %96 = bitcast float %94 to i32
  %97 = insertvalue [2 x i32] poison, i32 %96, 0
  %98 = bitcast float %95 to i32
  %99 = insertvalue [2 x i32] %97, i32 %98, 1
  ret [2 x i32] %99
}

declare dso_local float @frexpf(float noundef, ptr noundef) local_unnamed_addr #3

declare dso_local float @fmaxf(float noundef, float noundef) local_unnamed_addr #3

declare dso_local float @fabsf(float noundef) local_unnamed_addr #3

declare dso_local float @ldexpf(float noundef, i32 noundef) local_unnamed_addr #3

declare dso_local float @copysignf(float noundef, float noundef) local_unnamed_addr #3

define weak dso_local double @__powidf2(double noundef %0, i32 noundef %1) local_unnamed_addr #0 {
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

define weak dso_local void @__muldc3(ptr dead_on_unwind noalias writable writeonly sret({ double, double }) align 8 captures(none) initializes((0, 16)) %0, double noundef %1, double noundef %2, double noundef %3, double noundef %4) local_unnamed_addr #2 {
  %6 = fmul double %1, %3
  %7 = fmul double %2, %4
  %8 = fsub double %6, %7
  %9 = fmul double %1, %4
  %10 = fmul double %2, %3
  %11 = fadd double %10, %9
  %12 = bitcast double %8 to i64
  %13 = and i64 %12, 9223372036854775807
  %14 = icmp samesign ugt i64 %13, 9218868437227405312
  br i1 %14, label %15, label %113

15:
  %16 = bitcast double %11 to i64
  %17 = and i64 %16, 9223372036854775807
  %18 = icmp samesign ugt i64 %17, 9218868437227405312
  br i1 %18, label %19, label %113

19:
  %20 = bitcast double %6 to i64
  %21 = and i64 %20, 9223372036854775807
  %22 = icmp eq i64 %21, 9218868437227405312
  br i1 %22, label %36, label %23

23:
  %24 = bitcast double %7 to i64
  %25 = and i64 %24, 9223372036854775807
  %26 = icmp eq i64 %25, 9218868437227405312
  br i1 %26, label %36, label %27

27:
  %28 = bitcast double %9 to i64
  %29 = and i64 %28, 9223372036854775807
  %30 = icmp eq i64 %29, 9218868437227405312
  br i1 %30, label %36, label %31

31:
  %32 = bitcast double %10 to i64
  %33 = and i64 %32, 9223372036854775807
  %34 = icmp eq i64 %33, 9218868437227405312
  %35 = zext i1 %34 to i32
  br label %36

36:
  %37 = phi i32 [ 1, %27 ], [ 1, %23 ], [ 1, %19 ], [ %35, %31 ]
  %38 = bitcast double %1 to i64
  %39 = and i64 %38, 9223372036854775807
  %40 = icmp eq i64 %39, 9218868437227405312
  %41 = bitcast double %2 to i64
  %42 = and i64 %41, 9223372036854775807
  %43 = icmp eq i64 %42, 9218868437227405312
  br i1 %40, label %44, label %46

44:
  %45 = uitofp i1 %43 to double
  br label %47

46:
  br i1 %43, label %47, label %52

47:
  %48 = phi double [ %45, %44 ], [ 1.000000e+00, %46 ]
  %49 = uitofp i1 %40 to double
  %50 = tail call double @copysign(double noundef %49, double noundef %1) #5
  %51 = tail call double @copysign(double noundef %48, double noundef %2) #5
  br label %52

52:
  %53 = phi double [ %50, %47 ], [ %1, %46 ]
  %54 = phi double [ %51, %47 ], [ %2, %46 ]
  %55 = phi i32 [ 1, %47 ], [ %37, %46 ]
  %56 = bitcast double %3 to i64
  %57 = and i64 %56, 9223372036854775807
  %58 = icmp eq i64 %57, 9218868437227405312
  %59 = bitcast double %4 to i64
  %60 = and i64 %59, 9223372036854775807
  %61 = icmp eq i64 %60, 9218868437227405312
  br i1 %58, label %62, label %64

62:
  %63 = uitofp i1 %61 to double
  br label %65

64:
  br i1 %61, label %65, label %70

65:
  %66 = phi double [ %63, %62 ], [ 1.000000e+00, %64 ]
  %67 = uitofp i1 %58 to double
  %68 = tail call double @copysign(double noundef %67, double noundef %3) #5
  %69 = tail call double @copysign(double noundef %66, double noundef %4) #5
  br label %70

70:
  %71 = phi double [ %68, %65 ], [ %3, %64 ]
  %72 = phi double [ %69, %65 ], [ %4, %64 ]
  %73 = phi i32 [ 1, %65 ], [ 0, %64 ]
  %74 = or i32 %55, %73
  %75 = icmp eq i32 %74, 0
  br i1 %75, label %113, label %76

76:
  %77 = bitcast double %53 to i64
  %78 = and i64 %77, 9223372036854775807
  %79 = icmp samesign ugt i64 %78, 9218868437227405312
  br i1 %79, label %80, label %82

80:
  %81 = tail call double @copysign(double noundef 0.000000e+00, double noundef %53) #5
  br label %82

82:
  %83 = phi double [ %81, %80 ], [ %53, %76 ]
  %84 = bitcast double %54 to i64
  %85 = and i64 %84, 9223372036854775807
  %86 = icmp samesign ugt i64 %85, 9218868437227405312
  br i1 %86, label %87, label %89

87:
  %88 = tail call double @copysign(double noundef 0.000000e+00, double noundef %54) #5
  br label %89

89:
  %90 = phi double [ %88, %87 ], [ %54, %82 ]
  %91 = bitcast double %71 to i64
  %92 = and i64 %91, 9223372036854775807
  %93 = icmp samesign ugt i64 %92, 9218868437227405312
  br i1 %93, label %94, label %96

94:
  %95 = tail call double @copysign(double noundef 0.000000e+00, double noundef %71) #5
  br label %96

96:
  %97 = phi double [ %95, %94 ], [ %71, %89 ]
  %98 = bitcast double %72 to i64
  %99 = and i64 %98, 9223372036854775807
  %100 = icmp samesign ugt i64 %99, 9218868437227405312
  br i1 %100, label %101, label %103

101:
  %102 = tail call double @copysign(double noundef 0.000000e+00, double noundef %72) #5
  br label %103

103:
  %104 = phi double [ %102, %101 ], [ %72, %96 ]
  %105 = fmul double %83, %97
  %106 = fmul double %90, %104
  %107 = fsub double %105, %106
  %108 = fmul double %107, 0x7FF0000000000000
  %109 = fmul double %83, %104
  %110 = fmul double %90, %97
  %111 = fadd double %110, %109
  %112 = fmul double %111, 0x7FF0000000000000
  br label %113

113:
  %114 = phi double [ %8, %5 ], [ %108, %103 ], [ %8, %15 ], [ %8, %70 ]
  %115 = phi double [ %11, %5 ], [ %112, %103 ], [ %11, %15 ], [ %11, %70 ]
  %116 = getelementptr inbounds nuw i8, ptr %0, i32 8
  store double %114, ptr %0, align 8
  store double %115, ptr %116, align 8
  ret void
}

define internal fastcc noundef zeroext i1 @take_direction_df(ptr noundef nonnull captures(none) %0, ptr noundef nonnull captures(none) %1) unnamed_addr #2 {
  %3 = load double, ptr %0, align 8
  %4 = bitcast double %3 to i64
  %5 = and i64 %4, 9223372036854775807
  %6 = icmp eq i64 %5, 9218868437227405312
  br i1 %6, label %11, label %7

7:
  %8 = load i64, ptr %1, align 8
  %9 = and i64 %8, 9223372036854775807
  %10 = icmp eq i64 %9, 9218868437227405312
  br i1 %10, label %11, label %20

11:
  %12 = uitofp i1 %6 to double
  %13 = tail call double @copysign(double noundef %12, double noundef %3) #5
  store double %13, ptr %0, align 8
  %14 = load double, ptr %1, align 8
  %15 = bitcast double %14 to i64
  %16 = and i64 %15, 9223372036854775807
  %17 = icmp eq i64 %16, 9218868437227405312
  %18 = uitofp i1 %17 to double
  %19 = tail call double @copysign(double noundef %18, double noundef %14) #5
  store double %19, ptr %1, align 8
  br label %20

20:
  %21 = phi i1 [ true, %11 ], [ false, %7 ]
  ret i1 %21
}

define weak dso_local void @__divdc3(ptr dead_on_unwind noalias writable writeonly sret({ double, double }) align 8 captures(none) initializes((0, 16)) %0, double noundef %1, double noundef %2, double noundef %3, double noundef %4) local_unnamed_addr #2 {
  %6 = alloca double, align 8
  %7 = alloca double, align 8
  %8 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #6
  %9 = tail call double @fabs(double noundef %3) #5
  %10 = tail call double @fabs(double noundef %4) #5
  %11 = tail call double @fmax(double noundef %9, double noundef %10) #5
  %12 = call double @frexp(double noundef %11, ptr noundef nonnull %8) #5
  %13 = load i32, ptr %8, align 4
  %14 = sub nsw i32 0, %13
  %15 = call double @ldexp(double noundef %3, i32 noundef %14) #5
  store double %15, ptr %6, align 8
  %16 = load i32, ptr %8, align 4
  %17 = sub nsw i32 0, %16
  %18 = call double @ldexp(double noundef %4, i32 noundef %17) #5
  store double %18, ptr %7, align 8
  %19 = fmul double %15, %15
  %20 = fmul double %18, %18
  %21 = fadd double %19, %20
  %22 = fmul double %1, %15
  %23 = fmul double %2, %18
  %24 = fadd double %22, %23
  %25 = fdiv double %24, %21
  %26 = load i32, ptr %8, align 4
  %27 = sub nsw i32 0, %26
  %28 = call double @ldexp(double noundef %25, i32 noundef %27) #5
  %29 = fmul double %2, %15
  %30 = fmul double %1, %18
  %31 = fsub double %29, %30
  %32 = fdiv double %31, %21
  %33 = load i32, ptr %8, align 4
  %34 = sub nsw i32 0, %33
  %35 = call double @ldexp(double noundef %32, i32 noundef %34) #5
  %36 = bitcast double %28 to i64
  %37 = and i64 %36, 9223372036854775807
  %38 = icmp samesign ugt i64 %37, 9218868437227405312
  br i1 %38, label %39, label %94

39:
  %40 = bitcast double %35 to i64
  %41 = and i64 %40, 9223372036854775807
  %42 = icmp samesign ugt i64 %41, 9218868437227405312
  br i1 %42, label %43, label %94

43:
  %44 = fcmp oeq double %21, 0.000000e+00
  br i1 %44, label %45, label %49

45:
  %46 = call double @copysign(double noundef 0x7FF0000000000000, double noundef %15) #5
  %47 = fmul double %1, %46
  %48 = fmul double %2, %46
  br label %94

49:
  %50 = bitcast double %21 to i64
  %51 = and i64 %50, 9218868437227405312
  %52 = icmp eq i64 %51, 9218868437227405312
  %53 = bitcast double %1 to i64
  br i1 %52, label %68, label %54

54:
  %55 = and i64 %53, 9223372036854775807
  %56 = icmp eq i64 %55, 9218868437227405312
  %57 = bitcast double %2 to i64
  %58 = and i64 %57, 9223372036854775807
  %59 = icmp eq i64 %58, 9218868437227405312
  br i1 %56, label %60, label %62

60:
  %61 = uitofp i1 %59 to double
  br label %63

62:
  br i1 %59, label %63, label %68

63:
  %64 = phi double [ %61, %60 ], [ 1.000000e+00, %62 ]
  %65 = uitofp i1 %56 to double
  %66 = call double @copysign(double noundef %65, double noundef %1) #5
  %67 = call double @copysign(double noundef %64, double noundef %2) #5
  br label %80

68:
  %69 = and i64 %53, 9218868437227405312
  %70 = icmp eq i64 %69, 9218868437227405312
  br i1 %70, label %80, label %71

71:
  %72 = bitcast double %2 to i64
  %73 = and i64 %72, 9218868437227405312
  %74 = icmp eq i64 %73, 9218868437227405312
  br i1 %74, label %80, label %75

75:
  %76 = call fastcc zeroext i1 @take_direction_df(ptr noundef %6, ptr noundef %7) #7
  %77 = select i1 %76, double 0.000000e+00, double 0x7FF8000000000000
  %78 = load double, ptr %6, align 8
  %79 = load double, ptr %7, align 8
  br label %80

80:
  %81 = phi double [ %18, %63 ], [ %79, %75 ], [ %18, %71 ], [ %18, %68 ]
  %82 = phi double [ %15, %63 ], [ %78, %75 ], [ %15, %71 ], [ %15, %68 ]
  %83 = phi double [ %66, %63 ], [ %1, %75 ], [ %1, %71 ], [ %1, %68 ]
  %84 = phi double [ %67, %63 ], [ %2, %75 ], [ %2, %71 ], [ %2, %68 ]
  %85 = phi double [ 0x7FF0000000000000, %63 ], [ %77, %75 ], [ 0x7FF8000000000000, %71 ], [ 0x7FF8000000000000, %68 ]
  %86 = fmul double %83, %82
  %87 = fmul double %84, %81
  %88 = fadd double %86, %87
  %89 = fmul double %85, %88
  %90 = fmul double %84, %82
  %91 = fmul double %83, %81
  %92 = fsub double %90, %91
  %93 = fmul double %85, %92
  br label %94

94:
  %95 = phi double [ %47, %45 ], [ %89, %80 ], [ %28, %39 ], [ %28, %5 ]
  %96 = phi double [ %48, %45 ], [ %93, %80 ], [ %35, %39 ], [ %35, %5 ]
  %97 = getelementptr inbounds nuw i8, ptr %0, i32 8
  store double %95, ptr %0, align 8
  store double %96, ptr %97, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #6
  ret void
}

declare dso_local double @frexp(double noundef, ptr noundef) local_unnamed_addr #3

declare dso_local double @fmax(double noundef, double noundef) local_unnamed_addr #3

declare dso_local double @fabs(double noundef) local_unnamed_addr #3

declare dso_local double @ldexp(double noundef, i32 noundef) local_unnamed_addr #3

declare dso_local double @copysign(double noundef, double noundef) local_unnamed_addr #3

define weak dso_local fp128 @__powitf2(fp128 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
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
  %116 = getelementptr inbounds nuw i8, ptr %0, i32 16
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
  %15 = call fp128 @ldexpl(fp128 noundef %3, i32 noundef %14) #5
  store fp128 %15, ptr %6, align 16
  %16 = load i32, ptr %8, align 4
  %17 = sub nsw i32 0, %16
  %18 = call fp128 @ldexpl(fp128 noundef %4, i32 noundef %17) #5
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
  %28 = call fp128 @ldexpl(fp128 noundef %25, i32 noundef %27) #5
  %29 = fmul fp128 %2, %15
  %30 = fmul fp128 %1, %18
  %31 = fsub fp128 %29, %30
  %32 = fdiv fp128 %31, %21
  %33 = load i32, ptr %8, align 4
  %34 = sub nsw i32 0, %33
  %35 = call fp128 @ldexpl(fp128 noundef %32, i32 noundef %34) #5
  %36 = bitcast fp128 %28 to i128
  %37 = and i128 %36, 170141183460469231731687303715884105727
  %38 = icmp samesign ugt i128 %37, 170135991163610696904058773219554885632
  br i1 %38, label %39, label %92

39:
  %40 = bitcast fp128 %35 to i128
  %41 = and i128 %40, 170141183460469231731687303715884105727
  %42 = icmp samesign ugt i128 %41, 170135991163610696904058773219554885632
  br i1 %42, label %43, label %92

43:
  %44 = fcmp oeq fp128 %21, 0xL00000000000000000000000000000000
  br i1 %44, label %45, label %49

45:
  %46 = call fp128 @copysignl(fp128 noundef 0xL00000000000000007FFF000000000000, fp128 noundef %15) #5
  %47 = fmul fp128 %1, %46
  %48 = fmul fp128 %2, %46
  br label %92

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
  br label %78

68:
  %69 = and i128 %53, 170135991163610696904058773219554885632
  %70 = icmp eq i128 %69, 170135991163610696904058773219554885632
  br i1 %70, label %78, label %71

71:
  %72 = bitcast fp128 %2 to i128
  %73 = and i128 %72, 170135991163610696904058773219554885632
  %74 = icmp eq i128 %73, 170135991163610696904058773219554885632
  br i1 %74, label %78, label %75

75:
  %76 = call fastcc zeroext i1 @take_direction_tf(ptr noundef %6, ptr noundef %7) #7
  br i1 %76, label %77, label %78

77:
  br label %78

78:
  %79 = phi fp128 [ %66, %63 ], [ %1, %77 ], [ %1, %75 ], [ %1, %71 ], [ %1, %68 ]
  %80 = phi fp128 [ %67, %63 ], [ %2, %77 ], [ %2, %75 ], [ %2, %71 ], [ %2, %68 ]
  %81 = phi fp128 [ 0xL00000000000000007FFF000000000000, %63 ], [ 0xL00000000000000000000000000000000, %77 ], [ 0xL00000000000000007FFF800000000000, %75 ], [ 0xL00000000000000007FFF800000000000, %71 ], [ 0xL00000000000000007FFF800000000000, %68 ]
  %82 = load fp128, ptr %6, align 16
  %83 = fmul fp128 %79, %82
  %84 = load fp128, ptr %7, align 16
  %85 = fmul fp128 %80, %84
  %86 = fadd fp128 %83, %85
  %87 = fmul fp128 %81, %86
  %88 = fmul fp128 %80, %82
  %89 = fmul fp128 %79, %84
  %90 = fsub fp128 %88, %89
  %91 = fmul fp128 %81, %90
  br label %92

92:
  %93 = phi fp128 [ %47, %45 ], [ %87, %78 ], [ %28, %39 ], [ %28, %5 ]
  %94 = phi fp128 [ %48, %45 ], [ %91, %78 ], [ %35, %39 ], [ %35, %5 ]
  %95 = getelementptr inbounds nuw i8, ptr %0, i32 16
  store fp128 %93, ptr %0, align 16
  store fp128 %94, ptr %95, align 16
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #6
  ret void
}

declare dso_local fp128 @frexpl(fp128 noundef, ptr noundef) local_unnamed_addr #3

declare dso_local fp128 @fmaxl(fp128 noundef, fp128 noundef) local_unnamed_addr #3

declare dso_local fp128 @fabsl(fp128 noundef) local_unnamed_addr #3

declare dso_local fp128 @ldexpl(fp128 noundef, i32 noundef) local_unnamed_addr #3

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

