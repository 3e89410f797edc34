; Generated from soft-arithmetic.c by libc-stubs/generate. Do not edit.
source_filename = "soft-arithmetic.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

define weak dso_local float @__addsf3(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, 2147483647
  %5 = bitcast float %1 to i32
  %6 = and i32 %5, 2147483647
  %7 = icmp samesign ult i32 %4, %6
  %8 = select i1 %7, float %0, float %1
  %9 = select i1 %7, float %1, float %0
  %10 = bitcast float %9 to i32
  %11 = icmp slt i32 %10, 0
  %12 = bitcast float %8 to i32
  %13 = xor i32 %10, %12
  %14 = icmp slt i32 %13, 0
  %15 = and i32 %10, 2147483647
  %16 = icmp samesign ugt i32 %15, 2139095040
  br i1 %16, label %126, label %17

17:
  %18 = and i32 %12, 2147483647
  %19 = icmp eq i32 %18, 2139095040
  %20 = and i1 %19, %14
  br i1 %20, label %126, label %21

21:
  %22 = icmp eq i32 %15, %18
  %23 = and i1 %22, %14
  br i1 %23, label %126, label %24

24:
  %25 = icmp eq i32 %15, 2139095040
  %26 = icmp eq i32 %18, 0
  %27 = or i1 %25, %26
  br i1 %27, label %126, label %28

28:
  %29 = lshr i32 %10, 23
  %30 = and i32 %29, 255
  %31 = and i32 %10, 8388607
  %32 = icmp eq i32 %30, 0
  br i1 %32, label %36, label %33

33:
  %34 = or disjoint i32 %31, 8388608
  %35 = add nsw i32 %30, -150
  br label %45

36:
  %37 = icmp eq i32 %31, 0
  br i1 %37, label %41, label %38

38:
  %39 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %31, i1 true)
  %40 = add nsw i32 %39, -8
  br label %41

41:
  %42 = phi i32 [ %40, %38 ], [ 24, %36 ]
  %43 = shl i32 %31, %42
  %44 = sub nuw nsw i32 -149, %42
  br label %45

45:
  %46 = phi i32 [ %34, %33 ], [ %43, %41 ]
  %47 = phi i32 [ %35, %33 ], [ %44, %41 ]
  %48 = lshr i32 %12, 23
  %49 = and i32 %48, 255
  %50 = and i32 %12, 8388607
  %51 = icmp eq i32 %49, 0
  br i1 %51, label %55, label %52

52:
  %53 = or disjoint i32 %50, 8388608
  %54 = add nsw i32 %49, -150
  br label %64

55:
  %56 = icmp eq i32 %50, 0
  br i1 %56, label %60, label %57

57:
  %58 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %50, i1 true)
  %59 = add nsw i32 %58, -8
  br label %60

60:
  %61 = phi i32 [ %59, %57 ], [ 24, %55 ]
  %62 = shl i32 %50, %61
  %63 = sub nuw nsw i32 -149, %61
  br label %64

64:
  %65 = phi i32 [ %53, %52 ], [ %62, %60 ]
  %66 = phi i32 [ %54, %52 ], [ %63, %60 ]
  %67 = shl i32 %46, 4
  %68 = shl i32 %65, 4
  %69 = sub nsw i32 %47, %66
  %70 = icmp ugt i32 %69, 31
  br i1 %70, label %71, label %74

71:
  %72 = icmp ne i32 %68, 0
  %73 = zext i1 %72 to i32
  br label %80

74:
  %75 = lshr i32 %68, %69
  %76 = shl i32 %75, %69
  %77 = icmp ne i32 %76, %68
  %78 = zext i1 %77 to i32
  %79 = or i32 %75, %78
  br label %80

80:
  %81 = phi i32 [ %73, %71 ], [ %79, %74 ]
  %82 = sub i32 0, %81
  %83 = select i1 %14, i32 %82, i32 %81
  %84 = add i32 %83, %67
  %85 = icmp eq i32 %84, 0
  br i1 %85, label %86, label %88

86:
  %87 = select i1 %11, float -0.000000e+00, float 0.000000e+00
  br label %126

88:
  %89 = add nsw i32 %47, -4
  %90 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %84, i1 true)
  %91 = shl i32 %84, %90
  %92 = sub nsw i32 %89, %90
  %93 = icmp sgt i32 %92, 96
  br i1 %93, label %94, label %96

94:
  %95 = select i1 %11, float 0xFFF0000000000000, float 0x7FF0000000000000
  br label %126

96:
  %97 = add nsw i32 %92, 157
  %98 = icmp slt i32 %92, -157
  br i1 %98, label %99, label %111

99:
  %100 = icmp samesign ult i32 %92, -188
  br i1 %100, label %101, label %104

101:
  %102 = icmp ne i32 %91, 0
  %103 = zext i1 %102 to i32
  br label %111

104:
  %105 = sub nuw nsw i32 -157, %92
  %106 = lshr i32 %91, %105
  %107 = shl i32 %106, %105
  %108 = icmp ne i32 %107, %91
  %109 = zext i1 %108 to i32
  %110 = or i32 %106, %109
  br label %111

111:
  %112 = phi i32 [ %97, %96 ], [ 0, %104 ], [ 0, %101 ]
  %113 = phi i32 [ %91, %96 ], [ %110, %104 ], [ %103, %101 ]
  %114 = and i32 %113, 255
  %115 = shl nuw nsw i32 %112, 23
  %116 = lshr i32 %113, 8
  %117 = and i32 %116, 1
  %118 = add nuw nsw i32 %117, %114
  %119 = icmp samesign ugt i32 %118, 128
  %120 = zext i1 %119 to i32
  %121 = and i32 %10, -2147483648
  %122 = or disjoint i32 %115, %121
  %123 = add nuw nsw i32 %122, %116
  %124 = add nuw nsw i32 %123, %120
  %125 = bitcast i32 %124 to float
  br label %126

126:
  %127 = phi float [ %9, %24 ], [ 0x7FF8000000000000, %2 ], [ 0.000000e+00, %21 ], [ %125, %111 ], [ 0x7FF8000000000000, %17 ], [ %87, %86 ], [ %95, %94 ]
  ret float %127
}

define weak dso_local noundef float @__negsf2(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = xor i32 %2, -2147483648
  %4 = bitcast i32 %3 to float
  ret float %4
}

define weak dso_local float @__subsf3(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %1 to i32
  %4 = xor i32 %3, -2147483648
  %5 = bitcast i32 %4 to float
  %6 = tail call float @__addsf3(float noundef %0, float noundef %5) #3
  ret float %6
}

define weak dso_local float @__mulsf3(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = xor i32 %4, %3
  %6 = icmp slt i32 %5, 0
  %7 = and i32 %3, 2139095040
  %8 = icmp ne i32 %7, 2139095040
  %9 = and i32 %4, 2139095040
  %10 = icmp ne i32 %9, 2139095040
  %11 = and i1 %8, %10
  br i1 %11, label %25, label %12

12:
  %13 = and i32 %3, 2147483647
  %14 = icmp samesign ugt i32 %13, 2139095040
  br i1 %14, label %115, label %15

15:
  %16 = and i32 %4, 2147483647
  %17 = icmp eq i32 %13, 0
  %18 = add nsw i32 %16, -2139095041
  %19 = icmp ult i32 %18, -2139095040
  %20 = or i1 %17, %19
  br i1 %20, label %115, label %21

21:
  %22 = and i32 %5, -2147483648
  %23 = or disjoint i32 %22, 2139095040
  %24 = bitcast i32 %23 to float
  br label %115

25:
  %26 = lshr i32 %3, 23
  %27 = and i32 %26, 255
  %28 = and i32 %3, 8388607
  %29 = icmp eq i32 %27, 0
  br i1 %29, label %33, label %30

30:
  %31 = or disjoint i32 %28, 8388608
  %32 = add nsw i32 %27, -150
  br label %42

33:
  %34 = icmp eq i32 %28, 0
  br i1 %34, label %38, label %35

35:
  %36 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %28, i1 true)
  %37 = add nsw i32 %36, -8
  br label %38

38:
  %39 = phi i32 [ %37, %35 ], [ 24, %33 ]
  %40 = shl i32 %28, %39
  %41 = sub nuw nsw i32 -149, %39
  br label %42

42:
  %43 = phi i32 [ %31, %30 ], [ %40, %38 ]
  %44 = phi i32 [ %32, %30 ], [ %41, %38 ]
  %45 = lshr i32 %4, 23
  %46 = and i32 %45, 255
  %47 = and i32 %4, 8388607
  %48 = icmp eq i32 %46, 0
  br i1 %48, label %52, label %49

49:
  %50 = or disjoint i32 %47, 8388608
  %51 = add nsw i32 %46, -150
  br label %61

52:
  %53 = icmp eq i32 %47, 0
  br i1 %53, label %57, label %54

54:
  %55 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %47, i1 true)
  %56 = add nsw i32 %55, -8
  br label %57

57:
  %58 = phi i32 [ %56, %54 ], [ 24, %52 ]
  %59 = shl i32 %47, %58
  %60 = sub nuw nsw i32 -149, %58
  br label %61

61:
  %62 = phi i32 [ %50, %49 ], [ %59, %57 ]
  %63 = phi i32 [ %51, %49 ], [ %60, %57 ]
  %64 = zext i32 %43 to i64
  %65 = zext i32 %62 to i64
  %66 = mul nuw i64 %65, %64
  %67 = lshr i64 %66, 16
  %68 = and i64 %66, 65535
  %69 = icmp ne i64 %68, 0
  %70 = zext i1 %69 to i64
  %71 = or i64 %67, %70
  %72 = trunc i64 %71 to i32
  %73 = icmp eq i32 %72, 0
  br i1 %73, label %74, label %76

74:
  %75 = select i1 %6, float -0.000000e+00, float 0.000000e+00
  br label %115

76:
  %77 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %72, i1 true)
  %78 = shl i32 %72, %77
  %79 = add nsw i32 %44, 16
  %80 = add nsw i32 %79, %63
  %81 = sub nsw i32 %80, %77
  %82 = icmp sgt i32 %81, 96
  br i1 %82, label %83, label %85

83:
  %84 = select i1 %6, float 0xFFF0000000000000, float 0x7FF0000000000000
  br label %115

85:
  %86 = add nsw i32 %81, 157
  %87 = icmp slt i32 %81, -157
  br i1 %87, label %88, label %100

88:
  %89 = icmp samesign ult i32 %81, -188
  br i1 %89, label %90, label %93

90:
  %91 = icmp ne i32 %78, 0
  %92 = zext i1 %91 to i32
  br label %100

93:
  %94 = sub nuw nsw i32 -157, %81
  %95 = lshr i32 %78, %94
  %96 = shl i32 %95, %94
  %97 = icmp ne i32 %96, %78
  %98 = zext i1 %97 to i32
  %99 = or i32 %95, %98
  br label %100

100:
  %101 = phi i32 [ %86, %85 ], [ 0, %93 ], [ 0, %90 ]
  %102 = phi i32 [ %78, %85 ], [ %99, %93 ], [ %92, %90 ]
  %103 = and i32 %102, 255
  %104 = shl nuw nsw i32 %101, 23
  %105 = lshr i32 %102, 8
  %106 = and i32 %105, 1
  %107 = add nuw nsw i32 %106, %103
  %108 = icmp samesign ugt i32 %107, 128
  %109 = zext i1 %108 to i32
  %110 = and i32 %5, -2147483648
  %111 = or disjoint i32 %104, %110
  %112 = add nuw nsw i32 %111, %105
  %113 = add nuw nsw i32 %112, %109
  %114 = bitcast i32 %113 to float
  br label %115

115:
  %116 = phi float [ %84, %83 ], [ %24, %21 ], [ %114, %100 ], [ 0x7FF8000000000000, %15 ], [ 0x7FF8000000000000, %12 ], [ %75, %74 ]
  ret float %116
}

define weak dso_local float @__divsf3(float noundef %0, float noundef %1) local_unnamed_addr #1 {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = xor i32 %4, %3
  %6 = icmp slt i32 %5, 0
  %7 = and i32 %3, 2147483647
  %8 = icmp eq i32 %7, 2139095040
  %9 = and i32 %4, 2147483647
  br i1 %8, label %10, label %12

10:
  %11 = icmp eq i32 %9, 2139095040
  br label %18

12:
  %13 = icmp eq i32 %9, 0
  %14 = icmp eq i32 %7, 0
  br i1 %14, label %18, label %15

15:
  %16 = icmp eq i32 %9, 2139095040
  %17 = icmp samesign ugt i32 %7, 2139095040
  br i1 %17, label %129, label %18

18:
  %19 = phi i1 [ true, %12 ], [ %11, %10 ], [ %16, %15 ]
  %20 = phi i1 [ %13, %12 ], [ true, %10 ], [ %13, %15 ]
  %21 = icmp samesign ugt i32 %9, 2139095040
  %22 = and i1 %19, %20
  %23 = or i1 %21, %22
  br i1 %23, label %129, label %24

24:
  %25 = or i1 %19, %20
  br i1 %25, label %26, label %31

26:
  %27 = select i1 %20, i32 2139095040, i32 0
  %28 = and i32 %5, -2147483648
  %29 = or disjoint i32 %27, %28
  %30 = bitcast i32 %29 to float
  br label %129

31:
  %32 = lshr i32 %3, 23
  %33 = and i32 %32, 255
  %34 = and i32 %3, 8388607
  %35 = icmp eq i32 %33, 0
  br i1 %35, label %39, label %36

36:
  %37 = or disjoint i32 %34, 8388608
  %38 = add nsw i32 %33, -150
  br label %48

39:
  %40 = icmp eq i32 %34, 0
  br i1 %40, label %44, label %41

41:
  %42 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %34, i1 true)
  %43 = add nsw i32 %42, -8
  br label %44

44:
  %45 = phi i32 [ %43, %41 ], [ 24, %39 ]
  %46 = shl i32 %34, %45
  %47 = sub nuw nsw i32 -149, %45
  br label %48

48:
  %49 = phi i32 [ %37, %36 ], [ %46, %44 ]
  %50 = phi i32 [ %38, %36 ], [ %47, %44 ]
  %51 = lshr i32 %4, 23
  %52 = and i32 %51, 255
  %53 = and i32 %4, 8388607
  %54 = icmp eq i32 %52, 0
  br i1 %54, label %58, label %55

55:
  %56 = or disjoint i32 %53, 8388608
  %57 = sub nsw i32 150, %52
  br label %67

58:
  %59 = icmp eq i32 %53, 0
  br i1 %59, label %63, label %60

60:
  %61 = tail call range(i32 9, 33) i32 @llvm.ctlz.i32(i32 %53, i1 true)
  %62 = add nsw i32 %61, -8
  br label %63

63:
  %64 = phi i32 [ %62, %60 ], [ 24, %58 ]
  %65 = shl i32 %53, %64
  %66 = add nuw nsw i32 %64, 149
  br label %67

67:
  %68 = phi i32 [ %56, %55 ], [ %65, %63 ]
  %69 = phi i32 [ %57, %55 ], [ %66, %63 ]
  br label %116

70:
  %71 = icmp ne i32 %127, 0
  %72 = zext i1 %71 to i32
  %73 = or i32 %123, %72
  %74 = icmp eq i32 %73, 0
  br i1 %74, label %75, label %77

75:
  %76 = select i1 %6, float -0.000000e+00, float 0.000000e+00
  br label %129

77:
  %78 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %73, i1 true)
  %79 = shl i32 %73, %78
  %80 = add nsw i32 %50, -26
  %81 = add nsw i32 %80, %69
  %82 = sub nsw i32 %81, %78
  %83 = icmp sgt i32 %82, 96
  br i1 %83, label %84, label %86

84:
  %85 = select i1 %6, float 0xFFF0000000000000, float 0x7FF0000000000000
  br label %129

86:
  %87 = add nsw i32 %82, 157
  %88 = icmp slt i32 %82, -157
  br i1 %88, label %89, label %101

89:
  %90 = icmp samesign ult i32 %82, -188
  br i1 %90, label %91, label %94

91:
  %92 = icmp ne i32 %79, 0
  %93 = zext i1 %92 to i32
  br label %101

94:
  %95 = sub nuw nsw i32 -157, %82
  %96 = lshr i32 %79, %95
  %97 = shl i32 %96, %95
  %98 = icmp ne i32 %97, %79
  %99 = zext i1 %98 to i32
  %100 = or i32 %96, %99
  br label %101

101:
  %102 = phi i32 [ %87, %86 ], [ 0, %94 ], [ 0, %91 ]
  %103 = phi i32 [ %79, %86 ], [ %100, %94 ], [ %93, %91 ]
  %104 = and i32 %103, 255
  %105 = shl nuw nsw i32 %102, 23
  %106 = lshr i32 %103, 8
  %107 = and i32 %106, 1
  %108 = add nuw nsw i32 %107, %104
  %109 = icmp samesign ugt i32 %108, 128
  %110 = zext i1 %109 to i32
  %111 = and i32 %5, -2147483648
  %112 = or disjoint i32 %105, %111
  %113 = add nuw nsw i32 %112, %106
  %114 = add nuw nsw i32 %113, %110
  %115 = bitcast i32 %114 to float
  br label %129

116:
  %117 = phi i32 [ 0, %67 ], [ %126, %116 ]
  %118 = phi i32 [ %49, %67 ], [ %127, %116 ]
  %119 = phi i32 [ 0, %67 ], [ %123, %116 ]
  %120 = shl i32 %119, 1
  %121 = icmp uge i32 %118, %68
  %122 = zext i1 %121 to i32
  %123 = or disjoint i32 %120, %122
  %124 = select i1 %121, i32 %68, i32 0
  %125 = sub nuw i32 %118, %124
  %126 = add nuw nsw i32 %117, 1
  %127 = shl i32 %125, 1
  %128 = icmp eq i32 %126, 27
  br i1 %128, label %70, label %116

129:
  %130 = phi float [ 0x7FF8000000000000, %15 ], [ %30, %26 ], [ 0x7FF8000000000000, %18 ], [ %76, %75 ], [ %85, %84 ], [ %115, %101 ]
  ret float %130
}

define weak dso_local range(i32 0, 2) i32 @__unordsf2(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, 2147483647
  %5 = icmp samesign ugt i32 %4, 2139095040
  %6 = bitcast float %1 to i32
  %7 = and i32 %6, 2147483647
  %8 = icmp samesign ugt i32 %7, 2139095040
  %9 = select i1 %5, i1 true, i1 %8
  %10 = zext i1 %9 to i32
  ret i32 %10
}

define weak dso_local range(i32 -1, 2) i32 @__lesf2(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, 2147483647
  %5 = icmp samesign ult i32 %4, 2139095041
  %6 = bitcast float %1 to i32
  %7 = and i32 %6, 2147483647
  %8 = icmp samesign ult i32 %7, 2139095041
  %9 = select i1 %5, i1 %8, i1 false
  br i1 %9, label %10, label %22

10:
  %11 = icmp eq i32 %3, %6
  br i1 %11, label %22, label %12

12:
  %13 = or i32 %6, %3
  %14 = and i32 %13, 2147483647
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %22, label %16

16:
  %17 = icmp samesign ult i32 %4, %7
  %18 = icmp slt i32 %3, 0
  %19 = icmp sgt i32 %6, -1
  %20 = select i1 %17, i1 %19, i1 %18
  %21 = select i1 %20, i32 -1, i32 1
  br label %22

22:
  %23 = phi i32 [ %21, %16 ], [ 1, %2 ], [ 0, %12 ], [ 0, %10 ]
  ret i32 %23
}

define weak dso_local range(i32 -1, 2) i32 @__ltsf2(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, 2147483647
  %5 = icmp samesign ult i32 %4, 2139095041
  %6 = bitcast float %1 to i32
  %7 = and i32 %6, 2147483647
  %8 = icmp samesign ult i32 %7, 2139095041
  %9 = select i1 %5, i1 %8, i1 false
  br i1 %9, label %10, label %22

10:
  %11 = icmp eq i32 %3, %6
  br i1 %11, label %22, label %12

12:
  %13 = or i32 %6, %3
  %14 = and i32 %13, 2147483647
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %22, label %16

16:
  %17 = icmp samesign ult i32 %4, %7
  %18 = icmp slt i32 %3, 0
  %19 = icmp sgt i32 %6, -1
  %20 = select i1 %17, i1 %19, i1 %18
  %21 = select i1 %20, i32 -1, i32 1
  br label %22

22:
  %23 = phi i32 [ %21, %16 ], [ 1, %2 ], [ 0, %12 ], [ 0, %10 ]
  ret i32 %23
}

define weak dso_local range(i32 -1, 2) i32 @__eqsf2(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, 2147483647
  %5 = icmp samesign ult i32 %4, 2139095041
  %6 = bitcast float %1 to i32
  %7 = and i32 %6, 2147483647
  %8 = icmp samesign ult i32 %7, 2139095041
  %9 = select i1 %5, i1 %8, i1 false
  br i1 %9, label %10, label %22

10:
  %11 = icmp eq i32 %3, %6
  br i1 %11, label %22, label %12

12:
  %13 = or i32 %6, %3
  %14 = and i32 %13, 2147483647
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %22, label %16

16:
  %17 = icmp samesign ult i32 %4, %7
  %18 = icmp slt i32 %3, 0
  %19 = icmp sgt i32 %6, -1
  %20 = select i1 %17, i1 %19, i1 %18
  %21 = select i1 %20, i32 -1, i32 1
  br label %22

22:
  %23 = phi i32 [ %21, %16 ], [ 1, %2 ], [ 0, %12 ], [ 0, %10 ]
  ret i32 %23
}

define weak dso_local range(i32 -1, 2) i32 @__nesf2(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, 2147483647
  %5 = icmp samesign ult i32 %4, 2139095041
  %6 = bitcast float %1 to i32
  %7 = and i32 %6, 2147483647
  %8 = icmp samesign ult i32 %7, 2139095041
  %9 = select i1 %5, i1 %8, i1 false
  br i1 %9, label %10, label %22

10:
  %11 = icmp eq i32 %3, %6
  br i1 %11, label %22, label %12

12:
  %13 = or i32 %6, %3
  %14 = and i32 %13, 2147483647
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %22, label %16

16:
  %17 = icmp samesign ult i32 %4, %7
  %18 = icmp slt i32 %3, 0
  %19 = icmp sgt i32 %6, -1
  %20 = select i1 %17, i1 %19, i1 %18
  %21 = select i1 %20, i32 -1, i32 1
  br label %22

22:
  %23 = phi i32 [ %21, %16 ], [ 1, %2 ], [ 0, %12 ], [ 0, %10 ]
  ret i32 %23
}

define weak dso_local range(i32 -1, 2) i32 @__gesf2(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, 2147483647
  %5 = icmp samesign ult i32 %4, 2139095041
  %6 = bitcast float %1 to i32
  %7 = and i32 %6, 2147483647
  %8 = icmp samesign ult i32 %7, 2139095041
  %9 = select i1 %5, i1 %8, i1 false
  br i1 %9, label %10, label %22

10:
  %11 = icmp eq i32 %3, %6
  br i1 %11, label %22, label %12

12:
  %13 = or i32 %6, %3
  %14 = and i32 %13, 2147483647
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %22, label %16

16:
  %17 = icmp samesign ult i32 %4, %7
  %18 = icmp slt i32 %3, 0
  %19 = icmp sgt i32 %6, -1
  %20 = select i1 %17, i1 %19, i1 %18
  %21 = select i1 %20, i32 -1, i32 1
  br label %22

22:
  %23 = phi i32 [ %21, %16 ], [ -1, %2 ], [ 0, %12 ], [ 0, %10 ]
  ret i32 %23
}

define weak dso_local range(i32 -1, 2) i32 @__gtsf2(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, 2147483647
  %5 = icmp samesign ult i32 %4, 2139095041
  %6 = bitcast float %1 to i32
  %7 = and i32 %6, 2147483647
  %8 = icmp samesign ult i32 %7, 2139095041
  %9 = select i1 %5, i1 %8, i1 false
  br i1 %9, label %10, label %22

10:
  %11 = icmp eq i32 %3, %6
  br i1 %11, label %22, label %12

12:
  %13 = or i32 %6, %3
  %14 = and i32 %13, 2147483647
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %22, label %16

16:
  %17 = icmp samesign ult i32 %4, %7
  %18 = icmp slt i32 %3, 0
  %19 = icmp sgt i32 %6, -1
  %20 = select i1 %17, i1 %19, i1 %18
  %21 = select i1 %20, i32 -1, i32 1
  br label %22

22:
  %23 = phi i32 [ %21, %16 ], [ -1, %2 ], [ 0, %12 ], [ 0, %10 ]
  ret i32 %23
}

define weak dso_local double @__adddf3(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = bitcast double %1 to i64
  %6 = and i64 %5, 9223372036854775807
  %7 = icmp samesign ult i64 %4, %6
  %8 = select i1 %7, double %0, double %1
  %9 = select i1 %7, double %1, double %0
  %10 = bitcast double %9 to i64
  %11 = icmp slt i64 %10, 0
  %12 = bitcast double %8 to i64
  %13 = xor i64 %10, %12
  %14 = icmp slt i64 %13, 0
  %15 = and i64 %10, 9223372036854775807
  %16 = icmp samesign ugt i64 %15, 9218868437227405312
  br i1 %16, label %138, label %17

17:
  %18 = and i64 %12, 9223372036854775807
  %19 = icmp eq i64 %18, 9218868437227405312
  %20 = and i1 %19, %14
  br i1 %20, label %138, label %21

21:
  %22 = icmp eq i64 %15, %18
  %23 = and i1 %22, %14
  br i1 %23, label %138, label %24

24:
  %25 = icmp eq i64 %15, 9218868437227405312
  %26 = icmp eq i64 %18, 0
  %27 = or i1 %25, %26
  br i1 %27, label %138, label %28

28:
  %29 = lshr i64 %10, 52
  %30 = and i64 %29, 2047
  %31 = and i64 %10, 4503599627370495
  %32 = icmp eq i64 %30, 0
  br i1 %32, label %37, label %33

33:
  %34 = trunc nuw nsw i64 %30 to i32
  %35 = or disjoint i64 %31, 4503599627370496
  %36 = add nsw i32 %34, -1075
  br label %48

37:
  %38 = icmp eq i64 %31, 0
  br i1 %38, label %43, label %39

39:
  %40 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %31, i1 true)
  %41 = trunc nuw nsw i64 %40 to i32
  %42 = add nsw i32 %41, -11
  br label %43

43:
  %44 = phi i32 [ %42, %39 ], [ 53, %37 ]
  %45 = zext nneg i32 %44 to i64
  %46 = shl i64 %31, %45
  %47 = sub nuw nsw i32 -1074, %44
  br label %48

48:
  %49 = phi i64 [ %46, %43 ], [ %35, %33 ]
  %50 = phi i32 [ %47, %43 ], [ %36, %33 ]
  %51 = lshr i64 %12, 52
  %52 = and i64 %51, 2047
  %53 = and i64 %12, 4503599627370495
  %54 = icmp eq i64 %52, 0
  br i1 %54, label %59, label %55

55:
  %56 = trunc nuw nsw i64 %52 to i32
  %57 = or disjoint i64 %53, 4503599627370496
  %58 = add nsw i32 %56, -1075
  br label %70

59:
  %60 = icmp eq i64 %53, 0
  br i1 %60, label %65, label %61

61:
  %62 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %53, i1 true)
  %63 = trunc nuw nsw i64 %62 to i32
  %64 = add nsw i32 %63, -11
  br label %65

65:
  %66 = phi i32 [ %64, %61 ], [ 53, %59 ]
  %67 = zext nneg i32 %66 to i64
  %68 = shl i64 %53, %67
  %69 = sub nuw nsw i32 -1074, %66
  br label %70

70:
  %71 = phi i32 [ %69, %65 ], [ %58, %55 ]
  %72 = phi i64 [ %68, %65 ], [ %57, %55 ]
  %73 = shl i64 %49, 4
  %74 = shl i64 %72, 4
  %75 = sub nsw i32 %50, %71
  %76 = icmp ugt i32 %75, 63
  br i1 %76, label %77, label %80

77:
  %78 = icmp ne i64 %74, 0
  %79 = zext i1 %78 to i64
  br label %87

80:
  %81 = zext nneg i32 %75 to i64
  %82 = lshr i64 %74, %81
  %83 = shl i64 %82, %81
  %84 = icmp ne i64 %83, %74
  %85 = zext i1 %84 to i64
  %86 = or i64 %82, %85
  br label %87

87:
  %88 = phi i64 [ %79, %77 ], [ %86, %80 ]
  %89 = sub i64 0, %88
  %90 = select i1 %14, i64 %89, i64 %88
  %91 = add i64 %90, %73
  %92 = icmp eq i64 %91, 0
  br i1 %92, label %93, label %95

93:
  %94 = select i1 %11, double -0.000000e+00, double 0.000000e+00
  br label %138

95:
  %96 = add nsw i32 %50, -4
  %97 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %91, i1 true)
  %98 = trunc nuw nsw i64 %97 to i32
  %99 = shl i64 %91, %97
  %100 = sub nsw i32 %96, %98
  %101 = icmp sgt i32 %100, 960
  br i1 %101, label %102, label %104

102:
  %103 = select i1 %11, double 0xFFF0000000000000, double 0x7FF0000000000000
  br label %138

104:
  %105 = add nsw i32 %100, 1085
  %106 = icmp slt i32 %100, -1085
  br i1 %106, label %107, label %120

107:
  %108 = icmp samesign ult i32 %100, -1148
  br i1 %108, label %109, label %112

109:
  %110 = icmp ne i64 %99, 0
  %111 = zext i1 %110 to i64
  br label %120

112:
  %113 = sub nuw nsw i32 -1085, %100
  %114 = zext nneg i32 %113 to i64
  %115 = lshr i64 %99, %114
  %116 = shl i64 %115, %114
  %117 = icmp ne i64 %116, %99
  %118 = zext i1 %117 to i64
  %119 = or i64 %115, %118
  br label %120

120:
  %121 = phi i32 [ %105, %104 ], [ 0, %112 ], [ 0, %109 ]
  %122 = phi i64 [ %99, %104 ], [ %119, %112 ], [ %111, %109 ]
  %123 = trunc i64 %122 to i32
  %124 = and i32 %123, 2047
  %125 = zext nneg i32 %121 to i64
  %126 = shl nuw nsw i64 %125, 52
  %127 = lshr i64 %122, 11
  %128 = trunc i64 %127 to i32
  %129 = and i32 %128, 1
  %130 = add nuw nsw i32 %129, %124
  %131 = icmp samesign ugt i32 %130, 1024
  %132 = zext i1 %131 to i64
  %133 = and i64 %10, -9223372036854775808
  %134 = or disjoint i64 %127, %133
  %135 = add nuw nsw i64 %134, %126
  %136 = add nuw nsw i64 %135, %132
  %137 = bitcast i64 %136 to double
  br label %138

138:
  %139 = phi double [ %9, %24 ], [ 0x7FF8000000000000, %2 ], [ 0.000000e+00, %21 ], [ %137, %120 ], [ 0x7FF8000000000000, %17 ], [ %94, %93 ], [ %103, %102 ]
  ret double %139
}

define weak dso_local noundef double @__negdf2(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = xor i64 %2, -9223372036854775808
  %4 = bitcast i64 %3 to double
  ret double %4
}

define weak dso_local double @__subdf3(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %1 to i64
  %4 = xor i64 %3, -9223372036854775808
  %5 = bitcast i64 %4 to double
  %6 = tail call double @__adddf3(double noundef %0, double noundef %5) #3
  ret double %6
}

define weak dso_local double @__muldf3(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = xor i64 %4, %3
  %6 = icmp slt i64 %5, 0
  %7 = and i64 %3, 9218868437227405312
  %8 = icmp ne i64 %7, 9218868437227405312
  %9 = and i64 %4, 9218868437227405312
  %10 = icmp ne i64 %9, 9218868437227405312
  %11 = and i1 %8, %10
  br i1 %11, label %25, label %12

12:
  %13 = and i64 %3, 9223372036854775807
  %14 = icmp samesign ugt i64 %13, 9218868437227405312
  br i1 %14, label %126, label %15

15:
  %16 = and i64 %4, 9223372036854775807
  %17 = icmp eq i64 %13, 0
  %18 = add nsw i64 %16, -9218868437227405313
  %19 = icmp ult i64 %18, -9218868437227405312
  %20 = or i1 %17, %19
  br i1 %20, label %126, label %21

21:
  %22 = and i64 %5, -9223372036854775808
  %23 = or disjoint i64 %22, 9218868437227405312
  %24 = bitcast i64 %23 to double
  br label %126

25:
  %26 = lshr i64 %3, 52
  %27 = and i64 %26, 2047
  %28 = and i64 %3, 4503599627370495
  %29 = icmp eq i64 %27, 0
  br i1 %29, label %34, label %30

30:
  %31 = trunc nuw nsw i64 %27 to i32
  %32 = or disjoint i64 %28, 4503599627370496
  %33 = add nsw i32 %31, -1075
  br label %45

34:
  %35 = icmp eq i64 %28, 0
  br i1 %35, label %40, label %36

36:
  %37 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %28, i1 true)
  %38 = trunc nuw nsw i64 %37 to i32
  %39 = add nsw i32 %38, -11
  br label %40

40:
  %41 = phi i32 [ %39, %36 ], [ 53, %34 ]
  %42 = zext nneg i32 %41 to i64
  %43 = shl i64 %28, %42
  %44 = sub nuw nsw i32 -1074, %41
  br label %45

45:
  %46 = phi i64 [ %43, %40 ], [ %32, %30 ]
  %47 = phi i32 [ %44, %40 ], [ %33, %30 ]
  %48 = lshr i64 %4, 52
  %49 = and i64 %48, 2047
  %50 = and i64 %4, 4503599627370495
  %51 = icmp eq i64 %49, 0
  br i1 %51, label %56, label %52

52:
  %53 = trunc nuw nsw i64 %49 to i32
  %54 = or disjoint i64 %50, 4503599627370496
  %55 = add nsw i32 %53, -1075
  br label %67

56:
  %57 = icmp eq i64 %50, 0
  br i1 %57, label %62, label %58

58:
  %59 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %50, i1 true)
  %60 = trunc nuw nsw i64 %59 to i32
  %61 = add nsw i32 %60, -11
  br label %62

62:
  %63 = phi i32 [ %61, %58 ], [ 53, %56 ]
  %64 = zext nneg i32 %63 to i64
  %65 = shl i64 %50, %64
  %66 = sub nuw nsw i32 -1074, %63
  br label %67

67:
  %68 = phi i32 [ %66, %62 ], [ %55, %52 ]
  %69 = phi i64 [ %65, %62 ], [ %54, %52 ]
  %70 = zext i64 %46 to i128
  %71 = zext i64 %69 to i128
  %72 = mul nuw i128 %71, %70
  %73 = lshr i128 %72, 42
  %74 = and i128 %72, 4398046511103
  %75 = icmp ne i128 %74, 0
  %76 = zext i1 %75 to i128
  %77 = or i128 %73, %76
  %78 = trunc i128 %77 to i64
  %79 = icmp eq i64 %78, 0
  br i1 %79, label %80, label %82

80:
  %81 = select i1 %6, double -0.000000e+00, double 0.000000e+00
  br label %126

82:
  %83 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %78, i1 true)
  %84 = trunc nuw nsw i64 %83 to i32
  %85 = shl i64 %78, %83
  %86 = add nsw i32 %47, 42
  %87 = add nsw i32 %86, %68
  %88 = sub nsw i32 %87, %84
  %89 = icmp sgt i32 %88, 960
  br i1 %89, label %90, label %92

90:
  %91 = select i1 %6, double 0xFFF0000000000000, double 0x7FF0000000000000
  br label %126

92:
  %93 = add nsw i32 %88, 1085
  %94 = icmp slt i32 %88, -1085
  br i1 %94, label %95, label %108

95:
  %96 = icmp samesign ult i32 %88, -1148
  br i1 %96, label %97, label %100

97:
  %98 = icmp ne i64 %85, 0
  %99 = zext i1 %98 to i64
  br label %108

100:
  %101 = sub nuw nsw i32 -1085, %88
  %102 = zext nneg i32 %101 to i64
  %103 = lshr i64 %85, %102
  %104 = shl i64 %103, %102
  %105 = icmp ne i64 %104, %85
  %106 = zext i1 %105 to i64
  %107 = or i64 %103, %106
  br label %108

108:
  %109 = phi i32 [ %93, %92 ], [ 0, %100 ], [ 0, %97 ]
  %110 = phi i64 [ %85, %92 ], [ %107, %100 ], [ %99, %97 ]
  %111 = trunc i64 %110 to i32
  %112 = and i32 %111, 2047
  %113 = zext nneg i32 %109 to i64
  %114 = shl nuw nsw i64 %113, 52
  %115 = lshr i64 %110, 11
  %116 = trunc i64 %115 to i32
  %117 = and i32 %116, 1
  %118 = add nuw nsw i32 %117, %112
  %119 = icmp samesign ugt i32 %118, 1024
  %120 = zext i1 %119 to i64
  %121 = and i64 %5, -9223372036854775808
  %122 = or disjoint i64 %115, %121
  %123 = add nuw nsw i64 %122, %114
  %124 = add nuw nsw i64 %123, %120
  %125 = bitcast i64 %124 to double
  br label %126

126:
  %127 = phi double [ %91, %90 ], [ %24, %21 ], [ %125, %108 ], [ 0x7FF8000000000000, %15 ], [ 0x7FF8000000000000, %12 ], [ %81, %80 ]
  ret double %127
}

define weak dso_local double @__divdf3(double noundef %0, double noundef %1) local_unnamed_addr #1 {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = xor i64 %4, %3
  %6 = icmp slt i64 %5, 0
  %7 = and i64 %3, 9223372036854775807
  %8 = icmp eq i64 %7, 9218868437227405312
  %9 = and i64 %4, 9223372036854775807
  br i1 %8, label %10, label %12

10:
  %11 = icmp eq i64 %9, 9218868437227405312
  br label %18

12:
  %13 = icmp eq i64 %9, 0
  %14 = icmp eq i64 %7, 0
  br i1 %14, label %18, label %15

15:
  %16 = icmp eq i64 %9, 9218868437227405312
  %17 = icmp samesign ugt i64 %7, 9218868437227405312
  br i1 %17, label %140, label %18

18:
  %19 = phi i1 [ true, %12 ], [ %11, %10 ], [ %16, %15 ]
  %20 = phi i1 [ %13, %12 ], [ true, %10 ], [ %13, %15 ]
  %21 = icmp samesign ugt i64 %9, 9218868437227405312
  %22 = and i1 %19, %20
  %23 = or i1 %21, %22
  br i1 %23, label %140, label %24

24:
  %25 = or i1 %19, %20
  br i1 %25, label %26, label %31

26:
  %27 = select i1 %20, i64 9218868437227405312, i64 0
  %28 = and i64 %5, -9223372036854775808
  %29 = or disjoint i64 %27, %28
  %30 = bitcast i64 %29 to double
  br label %140

31:
  %32 = lshr i64 %3, 52
  %33 = and i64 %32, 2047
  %34 = and i64 %3, 4503599627370495
  %35 = icmp eq i64 %33, 0
  br i1 %35, label %40, label %36

36:
  %37 = trunc nuw nsw i64 %33 to i32
  %38 = or disjoint i64 %34, 4503599627370496
  %39 = add nsw i32 %37, -1075
  br label %51

40:
  %41 = icmp eq i64 %34, 0
  br i1 %41, label %46, label %42

42:
  %43 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %34, i1 true)
  %44 = trunc nuw nsw i64 %43 to i32
  %45 = add nsw i32 %44, -11
  br label %46

46:
  %47 = phi i32 [ %45, %42 ], [ 53, %40 ]
  %48 = zext nneg i32 %47 to i64
  %49 = shl i64 %34, %48
  %50 = sub nuw nsw i32 -1074, %47
  br label %51

51:
  %52 = phi i64 [ %49, %46 ], [ %38, %36 ]
  %53 = phi i32 [ %50, %46 ], [ %39, %36 ]
  %54 = lshr i64 %4, 52
  %55 = and i64 %54, 2047
  %56 = and i64 %4, 4503599627370495
  %57 = icmp eq i64 %55, 0
  br i1 %57, label %62, label %58

58:
  %59 = trunc nuw nsw i64 %55 to i32
  %60 = or disjoint i64 %56, 4503599627370496
  %61 = sub nsw i32 1075, %59
  br label %73

62:
  %63 = icmp eq i64 %56, 0
  br i1 %63, label %68, label %64

64:
  %65 = tail call range(i64 12, 65) i64 @llvm.ctlz.i64(i64 %56, i1 true)
  %66 = trunc nuw nsw i64 %65 to i32
  %67 = add nsw i32 %66, -11
  br label %68

68:
  %69 = phi i32 [ %67, %64 ], [ 53, %62 ]
  %70 = zext nneg i32 %69 to i64
  %71 = shl i64 %56, %70
  %72 = add nuw nsw i32 %69, 1074
  br label %73

73:
  %74 = phi i32 [ %72, %68 ], [ %61, %58 ]
  %75 = phi i64 [ %71, %68 ], [ %60, %58 ]
  br label %127

76:
  %77 = icmp ne i64 %138, 0
  %78 = zext i1 %77 to i64
  %79 = or i64 %134, %78
  %80 = icmp eq i64 %79, 0
  br i1 %80, label %81, label %83

81:
  %82 = select i1 %6, double -0.000000e+00, double 0.000000e+00
  br label %140

83:
  %84 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %79, i1 true)
  %85 = trunc nuw nsw i64 %84 to i32
  %86 = shl i64 %79, %84
  %87 = add nsw i32 %53, -55
  %88 = add nsw i32 %87, %74
  %89 = sub nsw i32 %88, %85
  %90 = icmp sgt i32 %89, 960
  br i1 %90, label %91, label %93

91:
  %92 = select i1 %6, double 0xFFF0000000000000, double 0x7FF0000000000000
  br label %140

93:
  %94 = add nsw i32 %89, 1085
  %95 = icmp slt i32 %89, -1085
  br i1 %95, label %96, label %109

96:
  %97 = icmp samesign ult i32 %89, -1148
  br i1 %97, label %98, label %101

98:
  %99 = icmp ne i64 %86, 0
  %100 = zext i1 %99 to i64
  br label %109

101:
  %102 = sub nuw nsw i32 -1085, %89
  %103 = zext nneg i32 %102 to i64
  %104 = lshr i64 %86, %103
  %105 = shl i64 %104, %103
  %106 = icmp ne i64 %105, %86
  %107 = zext i1 %106 to i64
  %108 = or i64 %104, %107
  br label %109

109:
  %110 = phi i32 [ %94, %93 ], [ 0, %101 ], [ 0, %98 ]
  %111 = phi i64 [ %86, %93 ], [ %108, %101 ], [ %100, %98 ]
  %112 = trunc i64 %111 to i32
  %113 = and i32 %112, 2047
  %114 = zext nneg i32 %110 to i64
  %115 = shl nuw nsw i64 %114, 52
  %116 = lshr i64 %111, 11
  %117 = trunc i64 %116 to i32
  %118 = and i32 %117, 1
  %119 = add nuw nsw i32 %118, %113
  %120 = icmp samesign ugt i32 %119, 1024
  %121 = zext i1 %120 to i64
  %122 = and i64 %5, -9223372036854775808
  %123 = or disjoint i64 %116, %122
  %124 = add nuw nsw i64 %123, %115
  %125 = add nuw nsw i64 %124, %121
  %126 = bitcast i64 %125 to double
  br label %140

127:
  %128 = phi i32 [ 0, %73 ], [ %137, %127 ]
  %129 = phi i64 [ %52, %73 ], [ %138, %127 ]
  %130 = phi i64 [ 0, %73 ], [ %134, %127 ]
  %131 = shl i64 %130, 1
  %132 = icmp uge i64 %129, %75
  %133 = zext i1 %132 to i64
  %134 = or disjoint i64 %131, %133
  %135 = select i1 %132, i64 %75, i64 0
  %136 = sub nuw i64 %129, %135
  %137 = add nuw nsw i32 %128, 1
  %138 = shl i64 %136, 1
  %139 = icmp eq i32 %137, 56
  br i1 %139, label %76, label %127

140:
  %141 = phi double [ 0x7FF8000000000000, %15 ], [ %30, %26 ], [ 0x7FF8000000000000, %18 ], [ %82, %81 ], [ %92, %91 ], [ %126, %109 ]
  ret double %141
}

define weak dso_local range(i32 0, 2) i32 @__unorddf2(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp samesign ugt i64 %4, 9218868437227405312
  br i1 %5, label %11, label %6

6:
  %7 = bitcast double %1 to i64
  %8 = and i64 %7, 9223372036854775807
  %9 = icmp samesign ugt i64 %8, 9218868437227405312
  %10 = zext i1 %9 to i32
  br label %11

11:
  %12 = phi i32 [ 1, %2 ], [ %10, %6 ]
  ret i32 %12
}

define weak dso_local range(i32 -1, 2) i32 @__ledf2(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp samesign ugt i64 %4, 9218868437227405312
  br i1 %5, label %22, label %6

6:
  %7 = bitcast double %1 to i64
  %8 = and i64 %7, 9223372036854775807
  %9 = icmp samesign ult i64 %8, 9218868437227405313
  br i1 %9, label %10, label %22

10:
  %11 = icmp eq i64 %3, %7
  br i1 %11, label %22, label %12

12:
  %13 = or i64 %7, %3
  %14 = and i64 %13, 9223372036854775807
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %22, label %16

16:
  %17 = icmp samesign ult i64 %4, %8
  %18 = icmp slt i64 %3, 0
  %19 = icmp sgt i64 %7, -1
  %20 = select i1 %17, i1 %19, i1 %18
  %21 = select i1 %20, i32 -1, i32 1
  br label %22

22:
  %23 = phi i32 [ %21, %16 ], [ 1, %6 ], [ 0, %12 ], [ 0, %10 ], [ 1, %2 ]
  ret i32 %23
}

define weak dso_local range(i32 -1, 2) i32 @__ltdf2(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp samesign ugt i64 %4, 9218868437227405312
  br i1 %5, label %22, label %6

6:
  %7 = bitcast double %1 to i64
  %8 = and i64 %7, 9223372036854775807
  %9 = icmp samesign ult i64 %8, 9218868437227405313
  br i1 %9, label %10, label %22

10:
  %11 = icmp eq i64 %3, %7
  br i1 %11, label %22, label %12

12:
  %13 = or i64 %7, %3
  %14 = and i64 %13, 9223372036854775807
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %22, label %16

16:
  %17 = icmp samesign ult i64 %4, %8
  %18 = icmp slt i64 %3, 0
  %19 = icmp sgt i64 %7, -1
  %20 = select i1 %17, i1 %19, i1 %18
  %21 = select i1 %20, i32 -1, i32 1
  br label %22

22:
  %23 = phi i32 [ %21, %16 ], [ 1, %6 ], [ 0, %12 ], [ 0, %10 ], [ 1, %2 ]
  ret i32 %23
}

define weak dso_local range(i32 -1, 2) i32 @__eqdf2(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp samesign ugt i64 %4, 9218868437227405312
  br i1 %5, label %22, label %6

6:
  %7 = bitcast double %1 to i64
  %8 = and i64 %7, 9223372036854775807
  %9 = icmp samesign ult i64 %8, 9218868437227405313
  br i1 %9, label %10, label %22

10:
  %11 = icmp eq i64 %3, %7
  br i1 %11, label %22, label %12

12:
  %13 = or i64 %7, %3
  %14 = and i64 %13, 9223372036854775807
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %22, label %16

16:
  %17 = icmp samesign ult i64 %4, %8
  %18 = icmp slt i64 %3, 0
  %19 = icmp sgt i64 %7, -1
  %20 = select i1 %17, i1 %19, i1 %18
  %21 = select i1 %20, i32 -1, i32 1
  br label %22

22:
  %23 = phi i32 [ %21, %16 ], [ 1, %6 ], [ 0, %12 ], [ 0, %10 ], [ 1, %2 ]
  ret i32 %23
}

define weak dso_local range(i32 -1, 2) i32 @__nedf2(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp samesign ugt i64 %4, 9218868437227405312
  br i1 %5, label %22, label %6

6:
  %7 = bitcast double %1 to i64
  %8 = and i64 %7, 9223372036854775807
  %9 = icmp samesign ult i64 %8, 9218868437227405313
  br i1 %9, label %10, label %22

10:
  %11 = icmp eq i64 %3, %7
  br i1 %11, label %22, label %12

12:
  %13 = or i64 %7, %3
  %14 = and i64 %13, 9223372036854775807
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %22, label %16

16:
  %17 = icmp samesign ult i64 %4, %8
  %18 = icmp slt i64 %3, 0
  %19 = icmp sgt i64 %7, -1
  %20 = select i1 %17, i1 %19, i1 %18
  %21 = select i1 %20, i32 -1, i32 1
  br label %22

22:
  %23 = phi i32 [ %21, %16 ], [ 1, %6 ], [ 0, %12 ], [ 0, %10 ], [ 1, %2 ]
  ret i32 %23
}

define weak dso_local range(i32 -1, 2) i32 @__gedf2(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp samesign ugt i64 %4, 9218868437227405312
  br i1 %5, label %22, label %6

6:
  %7 = bitcast double %1 to i64
  %8 = and i64 %7, 9223372036854775807
  %9 = icmp samesign ult i64 %8, 9218868437227405313
  br i1 %9, label %10, label %22

10:
  %11 = icmp eq i64 %3, %7
  br i1 %11, label %22, label %12

12:
  %13 = or i64 %7, %3
  %14 = and i64 %13, 9223372036854775807
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %22, label %16

16:
  %17 = icmp samesign ult i64 %4, %8
  %18 = icmp slt i64 %3, 0
  %19 = icmp sgt i64 %7, -1
  %20 = select i1 %17, i1 %19, i1 %18
  %21 = select i1 %20, i32 -1, i32 1
  br label %22

22:
  %23 = phi i32 [ %21, %16 ], [ -1, %6 ], [ 0, %12 ], [ 0, %10 ], [ -1, %2 ]
  ret i32 %23
}

define weak dso_local range(i32 -1, 2) i32 @__gtdf2(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, 9223372036854775807
  %5 = icmp samesign ugt i64 %4, 9218868437227405312
  br i1 %5, label %22, label %6

6:
  %7 = bitcast double %1 to i64
  %8 = and i64 %7, 9223372036854775807
  %9 = icmp samesign ult i64 %8, 9218868437227405313
  br i1 %9, label %10, label %22

10:
  %11 = icmp eq i64 %3, %7
  br i1 %11, label %22, label %12

12:
  %13 = or i64 %7, %3
  %14 = and i64 %13, 9223372036854775807
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %22, label %16

16:
  %17 = icmp samesign ult i64 %4, %8
  %18 = icmp slt i64 %3, 0
  %19 = icmp sgt i64 %7, -1
  %20 = select i1 %17, i1 %19, i1 %18
  %21 = select i1 %20, i32 -1, i32 1
  br label %22

22:
  %23 = phi i32 [ %21, %16 ], [ -1, %6 ], [ 0, %12 ], [ 0, %10 ], [ -1, %2 ]
  ret i32 %23
}

define weak dso_local fp128 @__addtf3(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %0 to i128
  %4 = and i128 %3, 170141183460469231731687303715884105727
  %5 = bitcast fp128 %1 to i128
  %6 = and i128 %5, 170141183460469231731687303715884105727
  %7 = icmp samesign ult i128 %4, %6
  %8 = select i1 %7, fp128 %0, fp128 %1
  %9 = select i1 %7, fp128 %1, fp128 %0
  %10 = bitcast fp128 %9 to i128
  %11 = icmp slt i128 %10, 0
  %12 = bitcast fp128 %8 to i128
  %13 = xor i128 %10, %12
  %14 = icmp slt i128 %13, 0
  %15 = and i128 %10, 170141183460469231731687303715884105727
  %16 = icmp samesign ugt i128 %15, 170135991163610696904058773219554885632
  br i1 %16, label %138, label %17

17:
  %18 = and i128 %12, 170141183460469231731687303715884105727
  %19 = icmp eq i128 %18, 170135991163610696904058773219554885632
  %20 = and i1 %19, %14
  br i1 %20, label %138, label %21

21:
  %22 = icmp eq i128 %15, %18
  %23 = and i1 %22, %14
  br i1 %23, label %138, label %24

24:
  %25 = icmp eq i128 %15, 170135991163610696904058773219554885632
  %26 = icmp eq i128 %18, 0
  %27 = or i1 %25, %26
  br i1 %27, label %138, label %28

28:
  %29 = lshr i128 %10, 112
  %30 = and i128 %29, 32767
  %31 = and i128 %10, 5192296858534827628530496329220095
  %32 = icmp eq i128 %30, 0
  br i1 %32, label %37, label %33

33:
  %34 = trunc nuw nsw i128 %30 to i32
  %35 = or disjoint i128 %31, 5192296858534827628530496329220096
  %36 = add nsw i32 %34, -16495
  br label %48

37:
  %38 = icmp eq i128 %31, 0
  br i1 %38, label %43, label %39

39:
  %40 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %31, i1 true)
  %41 = trunc nuw nsw i128 %40 to i32
  %42 = add nsw i32 %41, -15
  br label %43

43:
  %44 = phi i32 [ %42, %39 ], [ 113, %37 ]
  %45 = zext nneg i32 %44 to i128
  %46 = shl i128 %31, %45
  %47 = sub nuw nsw i32 -16494, %44
  br label %48

48:
  %49 = phi i128 [ %46, %43 ], [ %35, %33 ]
  %50 = phi i32 [ %47, %43 ], [ %36, %33 ]
  %51 = lshr i128 %12, 112
  %52 = and i128 %51, 32767
  %53 = and i128 %12, 5192296858534827628530496329220095
  %54 = icmp eq i128 %52, 0
  br i1 %54, label %59, label %55

55:
  %56 = trunc nuw nsw i128 %52 to i32
  %57 = or disjoint i128 %53, 5192296858534827628530496329220096
  %58 = add nsw i32 %56, -16495
  br label %70

59:
  %60 = icmp eq i128 %53, 0
  br i1 %60, label %65, label %61

61:
  %62 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %53, i1 true)
  %63 = trunc nuw nsw i128 %62 to i32
  %64 = add nsw i32 %63, -15
  br label %65

65:
  %66 = phi i32 [ %64, %61 ], [ 113, %59 ]
  %67 = zext nneg i32 %66 to i128
  %68 = shl i128 %53, %67
  %69 = sub nuw nsw i32 -16494, %66
  br label %70

70:
  %71 = phi i32 [ %69, %65 ], [ %58, %55 ]
  %72 = phi i128 [ %68, %65 ], [ %57, %55 ]
  %73 = shl i128 %49, 4
  %74 = shl i128 %72, 4
  %75 = sub nsw i32 %50, %71
  %76 = icmp ugt i32 %75, 127
  br i1 %76, label %77, label %80

77:
  %78 = icmp ne i128 %74, 0
  %79 = zext i1 %78 to i128
  br label %87

80:
  %81 = zext nneg i32 %75 to i128
  %82 = lshr i128 %74, %81
  %83 = shl i128 %82, %81
  %84 = icmp ne i128 %83, %74
  %85 = zext i1 %84 to i128
  %86 = or i128 %82, %85
  br label %87

87:
  %88 = phi i128 [ %79, %77 ], [ %86, %80 ]
  %89 = sub i128 0, %88
  %90 = select i1 %14, i128 %89, i128 %88
  %91 = add i128 %90, %73
  %92 = icmp eq i128 %91, 0
  br i1 %92, label %93, label %95

93:
  %94 = select i1 %11, fp128 0xL00000000000000008000000000000000, fp128 0xL00000000000000000000000000000000
  br label %138

95:
  %96 = add nsw i32 %50, -4
  %97 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %91, i1 true)
  %98 = trunc nuw nsw i128 %97 to i32
  %99 = shl i128 %91, %97
  %100 = sub nsw i32 %96, %98
  %101 = icmp sgt i32 %100, 16256
  br i1 %101, label %102, label %104

102:
  %103 = select i1 %11, fp128 0xL0000000000000000FFFF000000000000, fp128 0xL00000000000000007FFF000000000000
  br label %138

104:
  %105 = add nsw i32 %100, 16509
  %106 = icmp slt i32 %100, -16509
  br i1 %106, label %107, label %120

107:
  %108 = icmp samesign ult i32 %100, -16636
  br i1 %108, label %109, label %112

109:
  %110 = icmp ne i128 %99, 0
  %111 = zext i1 %110 to i128
  br label %120

112:
  %113 = sub nuw nsw i32 -16509, %100
  %114 = zext nneg i32 %113 to i128
  %115 = lshr i128 %99, %114
  %116 = shl i128 %115, %114
  %117 = icmp ne i128 %116, %99
  %118 = zext i1 %117 to i128
  %119 = or i128 %115, %118
  br label %120

120:
  %121 = phi i32 [ %105, %104 ], [ 0, %112 ], [ 0, %109 ]
  %122 = phi i128 [ %99, %104 ], [ %119, %112 ], [ %111, %109 ]
  %123 = trunc i128 %122 to i32
  %124 = and i32 %123, 32767
  %125 = zext nneg i32 %121 to i128
  %126 = shl nuw nsw i128 %125, 112
  %127 = lshr i128 %122, 15
  %128 = trunc i128 %127 to i32
  %129 = and i32 %128, 1
  %130 = add nuw nsw i32 %129, %124
  %131 = icmp samesign ugt i32 %130, 16384
  %132 = zext i1 %131 to i128
  %133 = and i128 %10, -170141183460469231731687303715884105728
  %134 = or disjoint i128 %127, %133
  %135 = add nuw nsw i128 %134, %126
  %136 = add nuw nsw i128 %135, %132
  %137 = bitcast i128 %136 to fp128
  br label %138

138:
  %139 = phi fp128 [ %9, %24 ], [ 0xL00000000000000007FFF800000000000, %2 ], [ 0xL00000000000000000000000000000000, %21 ], [ %137, %120 ], [ 0xL00000000000000007FFF800000000000, %17 ], [ %94, %93 ], [ %103, %102 ]
  ret fp128 %139
}

define weak dso_local noundef fp128 @__negtf2(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = xor i128 %2, -170141183460469231731687303715884105728
  %4 = bitcast i128 %3 to fp128
  ret fp128 %4
}

define weak dso_local fp128 @__subtf3(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %1 to i128
  %4 = xor i128 %3, -170141183460469231731687303715884105728
  %5 = bitcast i128 %4 to fp128
  %6 = tail call fp128 @__addtf3(fp128 noundef %0, fp128 noundef %5) #3
  ret fp128 %6
}

define weak dso_local fp128 @__multf3(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %0 to i128
  %4 = bitcast fp128 %1 to i128
  %5 = xor i128 %4, %3
  %6 = icmp slt i128 %5, 0
  %7 = and i128 %3, 170135991163610696904058773219554885632
  %8 = icmp ne i128 %7, 170135991163610696904058773219554885632
  %9 = and i128 %4, 170135991163610696904058773219554885632
  %10 = icmp ne i128 %9, 170135991163610696904058773219554885632
  %11 = and i1 %8, %10
  br i1 %11, label %25, label %12

12:
  %13 = and i128 %3, 170141183460469231731687303715884105727
  %14 = icmp samesign ugt i128 %13, 170135991163610696904058773219554885632
  br i1 %14, label %126, label %15

15:
  %16 = and i128 %4, 170141183460469231731687303715884105727
  %17 = icmp eq i128 %13, 0
  %18 = add nsw i128 %16, -170135991163610696904058773219554885633
  %19 = icmp ult i128 %18, -170135991163610696904058773219554885632
  %20 = or i1 %17, %19
  br i1 %20, label %126, label %21

21:
  %22 = and i128 %5, -170141183460469231731687303715884105728
  %23 = or disjoint i128 %22, 170135991163610696904058773219554885632
  %24 = bitcast i128 %23 to fp128
  br label %126

25:
  %26 = lshr i128 %3, 112
  %27 = and i128 %26, 32767
  %28 = and i128 %3, 5192296858534827628530496329220095
  %29 = icmp eq i128 %27, 0
  br i1 %29, label %34, label %30

30:
  %31 = trunc nuw nsw i128 %27 to i32
  %32 = or disjoint i128 %28, 5192296858534827628530496329220096
  %33 = add nsw i32 %31, -16495
  br label %45

34:
  %35 = icmp eq i128 %28, 0
  br i1 %35, label %40, label %36

36:
  %37 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %28, i1 true)
  %38 = trunc nuw nsw i128 %37 to i32
  %39 = add nsw i32 %38, -15
  br label %40

40:
  %41 = phi i32 [ %39, %36 ], [ 113, %34 ]
  %42 = zext nneg i32 %41 to i128
  %43 = shl i128 %28, %42
  %44 = sub nuw nsw i32 -16494, %41
  br label %45

45:
  %46 = phi i128 [ %43, %40 ], [ %32, %30 ]
  %47 = phi i32 [ %44, %40 ], [ %33, %30 ]
  %48 = lshr i128 %4, 112
  %49 = and i128 %48, 32767
  %50 = and i128 %4, 5192296858534827628530496329220095
  %51 = icmp eq i128 %49, 0
  br i1 %51, label %56, label %52

52:
  %53 = trunc nuw nsw i128 %49 to i32
  %54 = or disjoint i128 %50, 5192296858534827628530496329220096
  %55 = add nsw i32 %53, -16495
  br label %67

56:
  %57 = icmp eq i128 %50, 0
  br i1 %57, label %62, label %58

58:
  %59 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %50, i1 true)
  %60 = trunc nuw nsw i128 %59 to i32
  %61 = add nsw i32 %60, -15
  br label %62

62:
  %63 = phi i32 [ %61, %58 ], [ 113, %56 ]
  %64 = zext nneg i32 %63 to i128
  %65 = shl i128 %50, %64
  %66 = sub nuw nsw i32 -16494, %63
  br label %67

67:
  %68 = phi i32 [ %66, %62 ], [ %55, %52 ]
  %69 = phi i128 [ %65, %62 ], [ %54, %52 ]
  %70 = zext i128 %46 to i256
  %71 = zext i128 %69 to i256
  %72 = mul nuw i256 %71, %70
  %73 = lshr i256 %72, 98
  %74 = and i256 %72, 316912650057057350374175801343
  %75 = icmp ne i256 %74, 0
  %76 = zext i1 %75 to i256
  %77 = or i256 %73, %76
  %78 = trunc i256 %77 to i128
  %79 = icmp eq i128 %78, 0
  br i1 %79, label %80, label %82

80:
  %81 = select i1 %6, fp128 0xL00000000000000008000000000000000, fp128 0xL00000000000000000000000000000000
  br label %126

82:
  %83 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %78, i1 true)
  %84 = trunc nuw nsw i128 %83 to i32
  %85 = shl i128 %78, %83
  %86 = add nsw i32 %47, 98
  %87 = add nsw i32 %86, %68
  %88 = sub nsw i32 %87, %84
  %89 = icmp sgt i32 %88, 16256
  br i1 %89, label %90, label %92

90:
  %91 = select i1 %6, fp128 0xL0000000000000000FFFF000000000000, fp128 0xL00000000000000007FFF000000000000
  br label %126

92:
  %93 = add nsw i32 %88, 16509
  %94 = icmp slt i32 %88, -16509
  br i1 %94, label %95, label %108

95:
  %96 = icmp samesign ult i32 %88, -16636
  br i1 %96, label %97, label %100

97:
  %98 = icmp ne i128 %85, 0
  %99 = zext i1 %98 to i128
  br label %108

100:
  %101 = sub nuw nsw i32 -16509, %88
  %102 = zext nneg i32 %101 to i128
  %103 = lshr i128 %85, %102
  %104 = shl i128 %103, %102
  %105 = icmp ne i128 %104, %85
  %106 = zext i1 %105 to i128
  %107 = or i128 %103, %106
  br label %108

108:
  %109 = phi i32 [ %93, %92 ], [ 0, %100 ], [ 0, %97 ]
  %110 = phi i128 [ %85, %92 ], [ %107, %100 ], [ %99, %97 ]
  %111 = trunc i128 %110 to i32
  %112 = and i32 %111, 32767
  %113 = zext nneg i32 %109 to i128
  %114 = shl nuw nsw i128 %113, 112
  %115 = lshr i128 %110, 15
  %116 = trunc i128 %115 to i32
  %117 = and i32 %116, 1
  %118 = add nuw nsw i32 %117, %112
  %119 = icmp samesign ugt i32 %118, 16384
  %120 = zext i1 %119 to i128
  %121 = and i128 %5, -170141183460469231731687303715884105728
  %122 = or disjoint i128 %115, %121
  %123 = add nuw nsw i128 %122, %114
  %124 = add nuw nsw i128 %123, %120
  %125 = bitcast i128 %124 to fp128
  br label %126

126:
  %127 = phi fp128 [ %91, %90 ], [ %24, %21 ], [ %125, %108 ], [ 0xL00000000000000007FFF800000000000, %15 ], [ 0xL00000000000000007FFF800000000000, %12 ], [ %81, %80 ]
  ret fp128 %127
}

define weak dso_local fp128 @__divtf3(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #1 {
  %3 = bitcast fp128 %0 to i128
  %4 = bitcast fp128 %1 to i128
  %5 = xor i128 %4, %3
  %6 = icmp slt i128 %5, 0
  %7 = and i128 %3, 170141183460469231731687303715884105727
  %8 = icmp eq i128 %7, 170135991163610696904058773219554885632
  %9 = and i128 %4, 170141183460469231731687303715884105727
  br i1 %8, label %10, label %12

10:
  %11 = icmp eq i128 %9, 170135991163610696904058773219554885632
  br label %18

12:
  %13 = icmp eq i128 %9, 0
  %14 = icmp eq i128 %7, 0
  br i1 %14, label %18, label %15

15:
  %16 = icmp eq i128 %9, 170135991163610696904058773219554885632
  %17 = icmp samesign ugt i128 %7, 170135991163610696904058773219554885632
  br i1 %17, label %140, label %18

18:
  %19 = phi i1 [ true, %12 ], [ %11, %10 ], [ %16, %15 ]
  %20 = phi i1 [ %13, %12 ], [ true, %10 ], [ %13, %15 ]
  %21 = icmp samesign ugt i128 %9, 170135991163610696904058773219554885632
  %22 = and i1 %19, %20
  %23 = or i1 %21, %22
  br i1 %23, label %140, label %24

24:
  %25 = or i1 %19, %20
  br i1 %25, label %26, label %31

26:
  %27 = select i1 %20, i128 170135991163610696904058773219554885632, i128 0
  %28 = and i128 %5, -170141183460469231731687303715884105728
  %29 = or disjoint i128 %27, %28
  %30 = bitcast i128 %29 to fp128
  br label %140

31:
  %32 = lshr i128 %3, 112
  %33 = and i128 %32, 32767
  %34 = and i128 %3, 5192296858534827628530496329220095
  %35 = icmp eq i128 %33, 0
  br i1 %35, label %40, label %36

36:
  %37 = trunc nuw nsw i128 %33 to i32
  %38 = or disjoint i128 %34, 5192296858534827628530496329220096
  %39 = add nsw i32 %37, -16495
  br label %51

40:
  %41 = icmp eq i128 %34, 0
  br i1 %41, label %46, label %42

42:
  %43 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %34, i1 true)
  %44 = trunc nuw nsw i128 %43 to i32
  %45 = add nsw i32 %44, -15
  br label %46

46:
  %47 = phi i32 [ %45, %42 ], [ 113, %40 ]
  %48 = zext nneg i32 %47 to i128
  %49 = shl i128 %34, %48
  %50 = sub nuw nsw i32 -16494, %47
  br label %51

51:
  %52 = phi i128 [ %49, %46 ], [ %38, %36 ]
  %53 = phi i32 [ %50, %46 ], [ %39, %36 ]
  %54 = lshr i128 %4, 112
  %55 = and i128 %54, 32767
  %56 = and i128 %4, 5192296858534827628530496329220095
  %57 = icmp eq i128 %55, 0
  br i1 %57, label %62, label %58

58:
  %59 = trunc nuw nsw i128 %55 to i32
  %60 = or disjoint i128 %56, 5192296858534827628530496329220096
  %61 = sub nsw i32 16495, %59
  br label %73

62:
  %63 = icmp eq i128 %56, 0
  br i1 %63, label %68, label %64

64:
  %65 = tail call range(i128 16, 129) i128 @llvm.ctlz.i128(i128 %56, i1 true)
  %66 = trunc nuw nsw i128 %65 to i32
  %67 = add nsw i32 %66, -15
  br label %68

68:
  %69 = phi i32 [ %67, %64 ], [ 113, %62 ]
  %70 = zext nneg i32 %69 to i128
  %71 = shl i128 %56, %70
  %72 = add nuw nsw i32 %69, 16494
  br label %73

73:
  %74 = phi i32 [ %72, %68 ], [ %61, %58 ]
  %75 = phi i128 [ %71, %68 ], [ %60, %58 ]
  br label %127

76:
  %77 = icmp ne i128 %138, 0
  %78 = zext i1 %77 to i128
  %79 = or i128 %134, %78
  %80 = icmp eq i128 %79, 0
  br i1 %80, label %81, label %83

81:
  %82 = select i1 %6, fp128 0xL00000000000000008000000000000000, fp128 0xL00000000000000000000000000000000
  br label %140

83:
  %84 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %79, i1 true)
  %85 = trunc nuw nsw i128 %84 to i32
  %86 = shl i128 %79, %84
  %87 = add nsw i32 %53, -115
  %88 = add nsw i32 %87, %74
  %89 = sub nsw i32 %88, %85
  %90 = icmp sgt i32 %89, 16256
  br i1 %90, label %91, label %93

91:
  %92 = select i1 %6, fp128 0xL0000000000000000FFFF000000000000, fp128 0xL00000000000000007FFF000000000000
  br label %140

93:
  %94 = add nsw i32 %89, 16509
  %95 = icmp slt i32 %89, -16509
  br i1 %95, label %96, label %109

96:
  %97 = icmp samesign ult i32 %89, -16636
  br i1 %97, label %98, label %101

98:
  %99 = icmp ne i128 %86, 0
  %100 = zext i1 %99 to i128
  br label %109

101:
  %102 = sub nuw nsw i32 -16509, %89
  %103 = zext nneg i32 %102 to i128
  %104 = lshr i128 %86, %103
  %105 = shl i128 %104, %103
  %106 = icmp ne i128 %105, %86
  %107 = zext i1 %106 to i128
  %108 = or i128 %104, %107
  br label %109

109:
  %110 = phi i32 [ %94, %93 ], [ 0, %101 ], [ 0, %98 ]
  %111 = phi i128 [ %86, %93 ], [ %108, %101 ], [ %100, %98 ]
  %112 = trunc i128 %111 to i32
  %113 = and i32 %112, 32767
  %114 = zext nneg i32 %110 to i128
  %115 = shl nuw nsw i128 %114, 112
  %116 = lshr i128 %111, 15
  %117 = trunc i128 %116 to i32
  %118 = and i32 %117, 1
  %119 = add nuw nsw i32 %118, %113
  %120 = icmp samesign ugt i32 %119, 16384
  %121 = zext i1 %120 to i128
  %122 = and i128 %5, -170141183460469231731687303715884105728
  %123 = or disjoint i128 %116, %122
  %124 = add nuw nsw i128 %123, %115
  %125 = add nuw nsw i128 %124, %121
  %126 = bitcast i128 %125 to fp128
  br label %140

127:
  %128 = phi i32 [ 0, %73 ], [ %137, %127 ]
  %129 = phi i128 [ %52, %73 ], [ %138, %127 ]
  %130 = phi i128 [ 0, %73 ], [ %134, %127 ]
  %131 = shl i128 %130, 1
  %132 = icmp uge i128 %129, %75
  %133 = zext i1 %132 to i128
  %134 = or disjoint i128 %131, %133
  %135 = select i1 %132, i128 %75, i128 0
  %136 = sub nuw i128 %129, %135
  %137 = add nuw nsw i32 %128, 1
  %138 = shl i128 %136, 1
  %139 = icmp eq i32 %137, 116
  br i1 %139, label %76, label %127

140:
  %141 = phi fp128 [ 0xL00000000000000007FFF800000000000, %15 ], [ %30, %26 ], [ 0xL00000000000000007FFF800000000000, %18 ], [ %82, %81 ], [ %92, %91 ], [ %126, %109 ]
  ret fp128 %141
}

define weak dso_local range(i32 0, 2) i32 @__unordtf2(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %0 to i128
  %4 = and i128 %3, 170141183460469231731687303715884105727
  %5 = icmp samesign ugt i128 %4, 170135991163610696904058773219554885632
  br i1 %5, label %11, label %6

6:
  %7 = bitcast fp128 %1 to i128
  %8 = and i128 %7, 170141183460469231731687303715884105727
  %9 = icmp samesign ugt i128 %8, 170135991163610696904058773219554885632
  %10 = zext i1 %9 to i32
  br label %11

11:
  %12 = phi i32 [ 1, %2 ], [ %10, %6 ]
  ret i32 %12
}

define weak dso_local range(i32 -1, 2) i32 @__letf2(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %0 to i128
  %4 = and i128 %3, 170141183460469231731687303715884105727
  %5 = icmp samesign ugt i128 %4, 170135991163610696904058773219554885632
  br i1 %5, label %25, label %6

6:
  %7 = bitcast fp128 %1 to i128
  %8 = and i128 %7, 170141183460469231731687303715884105727
  %9 = icmp samesign ult i128 %8, 170135991163610696904058773219554885633
  br i1 %9, label %10, label %25

10:
  %11 = icmp eq i128 %3, %7
  br i1 %11, label %25, label %12

12:
  %13 = or i128 %7, %3
  %14 = and i128 %13, 170141183460469231731687303715884105727
  %15 = icmp eq i128 %14, 0
  br i1 %15, label %25, label %16

16:
  %17 = icmp samesign ult i128 %4, %8
  br i1 %17, label %20, label %18

18:
  %19 = icmp slt i128 %3, 0
  br label %22

20:
  %21 = icmp sgt i128 %7, -1
  br label %22

22:
  %23 = phi i1 [ %19, %18 ], [ %21, %20 ]
  %24 = select i1 %23, i32 -1, i32 1
  br label %25

25:
  %26 = phi i32 [ %24, %22 ], [ 1, %6 ], [ 0, %12 ], [ 0, %10 ], [ 1, %2 ]
  ret i32 %26
}

define weak dso_local range(i32 -1, 2) i32 @__lttf2(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %0 to i128
  %4 = and i128 %3, 170141183460469231731687303715884105727
  %5 = icmp samesign ugt i128 %4, 170135991163610696904058773219554885632
  br i1 %5, label %25, label %6

6:
  %7 = bitcast fp128 %1 to i128
  %8 = and i128 %7, 170141183460469231731687303715884105727
  %9 = icmp samesign ult i128 %8, 170135991163610696904058773219554885633
  br i1 %9, label %10, label %25

10:
  %11 = icmp eq i128 %3, %7
  br i1 %11, label %25, label %12

12:
  %13 = or i128 %7, %3
  %14 = and i128 %13, 170141183460469231731687303715884105727
  %15 = icmp eq i128 %14, 0
  br i1 %15, label %25, label %16

16:
  %17 = icmp samesign ult i128 %4, %8
  br i1 %17, label %20, label %18

18:
  %19 = icmp slt i128 %3, 0
  br label %22

20:
  %21 = icmp sgt i128 %7, -1
  br label %22

22:
  %23 = phi i1 [ %19, %18 ], [ %21, %20 ]
  %24 = select i1 %23, i32 -1, i32 1
  br label %25

25:
  %26 = phi i32 [ %24, %22 ], [ 1, %6 ], [ 0, %12 ], [ 0, %10 ], [ 1, %2 ]
  ret i32 %26
}

define weak dso_local range(i32 -1, 2) i32 @__eqtf2(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %0 to i128
  %4 = and i128 %3, 170141183460469231731687303715884105727
  %5 = icmp samesign ugt i128 %4, 170135991163610696904058773219554885632
  br i1 %5, label %25, label %6

6:
  %7 = bitcast fp128 %1 to i128
  %8 = and i128 %7, 170141183460469231731687303715884105727
  %9 = icmp samesign ult i128 %8, 170135991163610696904058773219554885633
  br i1 %9, label %10, label %25

10:
  %11 = icmp eq i128 %3, %7
  br i1 %11, label %25, label %12

12:
  %13 = or i128 %7, %3
  %14 = and i128 %13, 170141183460469231731687303715884105727
  %15 = icmp eq i128 %14, 0
  br i1 %15, label %25, label %16

16:
  %17 = icmp samesign ult i128 %4, %8
  br i1 %17, label %20, label %18

18:
  %19 = icmp slt i128 %3, 0
  br label %22

20:
  %21 = icmp sgt i128 %7, -1
  br label %22

22:
  %23 = phi i1 [ %19, %18 ], [ %21, %20 ]
  %24 = select i1 %23, i32 -1, i32 1
  br label %25

25:
  %26 = phi i32 [ %24, %22 ], [ 1, %6 ], [ 0, %12 ], [ 0, %10 ], [ 1, %2 ]
  ret i32 %26
}

define weak dso_local range(i32 -1, 2) i32 @__netf2(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %0 to i128
  %4 = and i128 %3, 170141183460469231731687303715884105727
  %5 = icmp samesign ugt i128 %4, 170135991163610696904058773219554885632
  br i1 %5, label %25, label %6

6:
  %7 = bitcast fp128 %1 to i128
  %8 = and i128 %7, 170141183460469231731687303715884105727
  %9 = icmp samesign ult i128 %8, 170135991163610696904058773219554885633
  br i1 %9, label %10, label %25

10:
  %11 = icmp eq i128 %3, %7
  br i1 %11, label %25, label %12

12:
  %13 = or i128 %7, %3
  %14 = and i128 %13, 170141183460469231731687303715884105727
  %15 = icmp eq i128 %14, 0
  br i1 %15, label %25, label %16

16:
  %17 = icmp samesign ult i128 %4, %8
  br i1 %17, label %20, label %18

18:
  %19 = icmp slt i128 %3, 0
  br label %22

20:
  %21 = icmp sgt i128 %7, -1
  br label %22

22:
  %23 = phi i1 [ %19, %18 ], [ %21, %20 ]
  %24 = select i1 %23, i32 -1, i32 1
  br label %25

25:
  %26 = phi i32 [ %24, %22 ], [ 1, %6 ], [ 0, %12 ], [ 0, %10 ], [ 1, %2 ]
  ret i32 %26
}

define weak dso_local range(i32 -1, 2) i32 @__getf2(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %0 to i128
  %4 = and i128 %3, 170141183460469231731687303715884105727
  %5 = icmp samesign ugt i128 %4, 170135991163610696904058773219554885632
  br i1 %5, label %25, label %6

6:
  %7 = bitcast fp128 %1 to i128
  %8 = and i128 %7, 170141183460469231731687303715884105727
  %9 = icmp samesign ult i128 %8, 170135991163610696904058773219554885633
  br i1 %9, label %10, label %25

10:
  %11 = icmp eq i128 %3, %7
  br i1 %11, label %25, label %12

12:
  %13 = or i128 %7, %3
  %14 = and i128 %13, 170141183460469231731687303715884105727
  %15 = icmp eq i128 %14, 0
  br i1 %15, label %25, label %16

16:
  %17 = icmp samesign ult i128 %4, %8
  br i1 %17, label %20, label %18

18:
  %19 = icmp slt i128 %3, 0
  br label %22

20:
  %21 = icmp sgt i128 %7, -1
  br label %22

22:
  %23 = phi i1 [ %19, %18 ], [ %21, %20 ]
  %24 = select i1 %23, i32 -1, i32 1
  br label %25

25:
  %26 = phi i32 [ %24, %22 ], [ -1, %6 ], [ 0, %12 ], [ 0, %10 ], [ -1, %2 ]
  ret i32 %26
}

define weak dso_local range(i32 -1, 2) i32 @__gttf2(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %0 to i128
  %4 = and i128 %3, 170141183460469231731687303715884105727
  %5 = icmp samesign ugt i128 %4, 170135991163610696904058773219554885632
  br i1 %5, label %25, label %6

6:
  %7 = bitcast fp128 %1 to i128
  %8 = and i128 %7, 170141183460469231731687303715884105727
  %9 = icmp samesign ult i128 %8, 170135991163610696904058773219554885633
  br i1 %9, label %10, label %25

10:
  %11 = icmp eq i128 %3, %7
  br i1 %11, label %25, label %12

12:
  %13 = or i128 %7, %3
  %14 = and i128 %13, 170141183460469231731687303715884105727
  %15 = icmp eq i128 %14, 0
  br i1 %15, label %25, label %16

16:
  %17 = icmp samesign ult i128 %4, %8
  br i1 %17, label %20, label %18

18:
  %19 = icmp slt i128 %3, 0
  br label %22

20:
  %21 = icmp sgt i128 %7, -1
  br label %22

22:
  %23 = phi i1 [ %19, %18 ], [ %21, %20 ]
  %24 = select i1 %23, i32 -1, i32 1
  br label %25

25:
  %26 = phi i32 [ %24, %22 ], [ -1, %6 ], [ 0, %12 ], [ 0, %10 ], [ -1, %2 ]
  ret i32 %26
}

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #2

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #2

declare i128 @llvm.ctlz.i128(i128, i1 immarg) #2

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree noimplicitfloat norecurse nosync nounwind memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nobuiltin noimplicitfloat "no-builtins" }

