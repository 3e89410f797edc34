; Generated from decimal.c by libc-stubs/generate. Do not edit.
source_filename = "decimal.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S64"
target triple = "riscv64-unknown-unknown-elf"

define weak dso_local void @__decimal_push(ptr noundef %0, i32 noundef signext %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %5 = load i32, ptr %0, align 4
  %6 = load i32, ptr %4, align 4
  %7 = icmp slt i32 %5, %6
  br i1 %7, label %8, label %18

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 9
  br label %10

10:
  %11 = phi i32 [ %5, %8 ], [ %15, %10 ]
  %12 = add nsw i32 %11, 1
  store i32 %12, ptr %0, align 4
  %13 = sext i32 %11 to i64
  %14 = getelementptr inbounds i8, ptr %9, i64 %13
  store i8 0, ptr %14, align 1
  %15 = load i32, ptr %0, align 4
  %16 = load i32, ptr %4, align 4
  %17 = icmp slt i32 %15, %16
  br i1 %17, label %10, label %18

18:
  tail call fastcc void @multiply(ptr noundef nonnull %0, i32 noundef signext %1, i32 noundef signext %2) #4
  ret void
}

define internal fastcc void @multiply(ptr noundef %0, i32 noundef signext %1, i32 noundef signext %2) unnamed_addr #0 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 9
  %5 = load i32, ptr %0, align 4
  %6 = add i32 %5, 8
  %7 = icmp sgt i32 %5, 0
  %8 = icmp ne i32 %2, 0
  %9 = or i1 %7, %8
  br i1 %9, label %10, label %15

10:
  %11 = sext i32 %6 to i64
  br label %60

12:
  %13 = trunc nsw i64 %81 to i32
  %14 = load i32, ptr %0, align 4
  br label %15

15:
  %16 = phi i32 [ %5, %3 ], [ %14, %12 ]
  %17 = phi i32 [ %6, %3 ], [ %13, %12 ]
  %18 = sub nsw i32 8, %17
  %19 = add nsw i32 %16, %18
  store i32 %19, ptr %0, align 4
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %21 = load i32, ptr %20, align 4
  %22 = add nsw i32 %21, %18
  store i32 %22, ptr %20, align 4
  %23 = sext i32 %17 to i64
  %24 = getelementptr inbounds i8, ptr %4, i64 %23
  %25 = sext i32 %19 to i64
  %26 = tail call ptr @memmove(ptr noundef nonnull %4, ptr noundef nonnull %24, i64 noundef %25) #5
  %27 = load i32, ptr %0, align 4
  %28 = icmp sgt i32 %27, 11600
  br i1 %28, label %29, label %34

29:
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %31 = load i8, ptr %30, align 4
  %32 = zext nneg i32 %27 to i64
  br label %39

33:
  store i32 11600, ptr %0, align 4
  store i8 %47, ptr %30, align 4
  br label %36

34:
  %35 = icmp eq i32 %27, 0
  br i1 %35, label %59, label %36

36:
  %37 = phi i32 [ 11600, %33 ], [ %27, %34 ]
  %38 = sext i32 %37 to i64
  br label %49

39:
  %40 = phi i64 [ %32, %29 ], [ %42, %39 ]
  %41 = phi i8 [ %31, %29 ], [ %47, %39 ]
  %42 = add nsw i64 %40, -1
  %43 = getelementptr inbounds nuw i8, ptr %4, i64 %42
  %44 = load i8, ptr %43, align 1
  %45 = or i8 %44, %41
  %46 = icmp ne i8 %45, 0
  %47 = zext i1 %46 to i8
  %48 = icmp samesign ugt i64 %40, 11601
  br i1 %48, label %39, label %33

49:
  %50 = phi i64 [ %38, %36 ], [ %56, %55 ]
  %51 = getelementptr i8, ptr %0, i64 %50
  %52 = getelementptr i8, ptr %51, i64 8
  %53 = load i8, ptr %52, align 1
  %54 = icmp eq i8 %53, 0
  br i1 %54, label %55, label %59

55:
  %56 = add nsw i64 %50, -1
  %57 = trunc nsw i64 %56 to i32
  store i32 %57, ptr %0, align 4
  %58 = icmp eq i64 %56, 0
  br i1 %58, label %59, label %49

59:
  ret void

60:
  %61 = phi i64 [ %11, %10 ], [ %81, %73 ]
  %62 = phi i1 [ %7, %10 ], [ %83, %73 ]
  %63 = phi i32 [ %5, %10 ], [ %75, %73 ]
  %64 = phi i32 [ %2, %10 ], [ %77, %73 ]
  br i1 %62, label %65, label %73

65:
  %66 = add nsw i32 %63, -1
  %67 = zext nneg i32 %66 to i64
  %68 = getelementptr inbounds nuw i8, ptr %4, i64 %67
  %69 = load i8, ptr %68, align 1
  %70 = zext i8 %69 to i32
  %71 = shl i32 %70, %1
  %72 = add i32 %71, %64
  br label %73

73:
  %74 = phi i32 [ %72, %65 ], [ %64, %60 ]
  %75 = phi i32 [ %66, %65 ], [ %63, %60 ]
  %76 = freeze i32 %74
  %77 = udiv i32 %76, 10
  %78 = mul i32 %77, 10
  %79 = sub i32 %76, %78
  %80 = trunc nuw nsw i32 %79 to i8
  %81 = add nsw i64 %61, -1
  %82 = getelementptr inbounds i8, ptr %4, i64 %81
  store i8 %80, ptr %82, align 1
  %83 = icmp sgt i32 %75, 0
  %84 = icmp ugt i32 %74, 9
  %85 = select i1 %83, i1 true, i1 %84
  br i1 %85, label %60, label %12
}

define weak dso_local void @__decimal_scale(ptr noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = icmp sgt i32 %1, 0
  br i1 %3, label %12, label %4

4:
  %5 = phi i32 [ %1, %2 ], [ %15, %12 ]
  %6 = icmp slt i32 %5, 0
  br i1 %6, label %7, label %17

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 9
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %11 = load i32, ptr %0, align 4
  br label %18

12:
  %13 = phi i32 [ %15, %12 ], [ %1, %2 ]
  %14 = tail call i32 @llvm.umin.i32(i32 %13, i32 24)
  tail call fastcc void @multiply(ptr noundef %0, i32 noundef signext %14, i32 noundef signext 0) #4
  %15 = sub nsw i32 %13, %14
  %16 = icmp sgt i32 %15, 0
  br i1 %16, label %12, label %4

17:
  ret void

18:
  %19 = phi i32 [ %11, %7 ], [ %107, %106 ]
  %20 = phi i32 [ %5, %7 ], [ %108, %106 ]
  %21 = sub nsw i32 0, %20
  %22 = tail call i32 @llvm.umin.i32(i32 %21, i32 24)
  %23 = icmp sgt i32 %19, 0
  br i1 %23, label %60, label %24

24:
  store i32 0, ptr %0, align 4
  br label %106

25:
  store i32 %99, ptr %0, align 4
  %26 = icmp sgt i32 %99, 11600
  br i1 %26, label %27, label %31

27:
  %28 = load i8, ptr %10, align 4
  %29 = zext nneg i32 %99 to i64
  br label %40

30:
  store i32 11600, ptr %0, align 4
  store i8 %48, ptr %10, align 4
  br label %33

31:
  %32 = icmp eq i32 %99, 0
  br i1 %32, label %106, label %33

33:
  %34 = phi i32 [ 11600, %30 ], [ %99, %31 ]
  %35 = sext i32 %34 to i64
  %36 = getelementptr i8, ptr %0, i64 %35
  %37 = getelementptr i8, ptr %36, i64 8
  %38 = load i8, ptr %37, align 1
  %39 = icmp eq i8 %38, 0
  br i1 %39, label %55, label %106

40:
  %41 = phi i64 [ %29, %27 ], [ %43, %40 ]
  %42 = phi i8 [ %28, %27 ], [ %48, %40 ]
  %43 = add nsw i64 %41, -1
  %44 = getelementptr inbounds nuw i8, ptr %8, i64 %43
  %45 = load i8, ptr %44, align 1
  %46 = or i8 %45, %42
  %47 = icmp ne i8 %46, 0
  %48 = zext i1 %47 to i8
  %49 = icmp samesign ugt i64 %41, 11601
  br i1 %49, label %40, label %30

50:
  %51 = getelementptr i8, ptr %0, i64 %57
  %52 = getelementptr i8, ptr %51, i64 8
  %53 = load i8, ptr %52, align 1
  %54 = icmp eq i8 %53, 0
  br i1 %54, label %55, label %106

55:
  %56 = phi i64 [ %57, %50 ], [ %35, %33 ]
  %57 = add nsw i64 %56, -1
  %58 = trunc nsw i64 %57 to i32
  store i32 %58, ptr %0, align 4
  %59 = icmp eq i64 %57, 0
  br i1 %59, label %105, label %50

60:
  %61 = phi i32 [ %98, %97 ], [ %19, %18 ]
  %62 = phi i64 [ %100, %97 ], [ 0, %18 ]
  %63 = phi i1 [ %102, %97 ], [ true, %18 ]
  %64 = phi i32 [ %99, %97 ], [ 0, %18 ]
  %65 = phi i32 [ %76, %97 ], [ 0, %18 ]
  %66 = mul i32 %65, 10
  br i1 %63, label %67, label %71

67:
  %68 = getelementptr inbounds nuw i8, ptr %8, i64 %62
  %69 = load i8, ptr %68, align 1
  %70 = zext i8 %69 to i32
  br label %71

71:
  %72 = phi i32 [ %70, %67 ], [ 0, %60 ]
  %73 = add i32 %72, %66
  %74 = lshr i32 %73, %22
  %75 = shl i32 %74, %22
  %76 = sub i32 %73, %75
  %77 = icmp ne i32 %64, 0
  %78 = icmp ne i32 %74, 0
  %79 = select i1 %77, i1 true, i1 %78
  br i1 %79, label %83, label %80

80:
  %81 = load i32, ptr %9, align 4
  %82 = add nsw i32 %81, -1
  store i32 %82, ptr %9, align 4
  br label %97

83:
  %84 = icmp slt i32 %64, 11600
  br i1 %84, label %85, label %91

85:
  %86 = trunc i32 %74 to i8
  %87 = add nsw i32 %64, 1
  %88 = sext i32 %64 to i64
  %89 = getelementptr inbounds i8, ptr %8, i64 %88
  store i8 %86, ptr %89, align 1
  %90 = load i32, ptr %0, align 4
  br label %97

91:
  %92 = load i8, ptr %10, align 4
  %93 = zext nneg i8 %92 to i32
  %94 = or i32 %74, %93
  %95 = icmp ne i32 %94, 0
  %96 = zext i1 %95 to i8
  store i8 %96, ptr %10, align 4
  br label %97

97:
  %98 = phi i32 [ %90, %85 ], [ %61, %91 ], [ %61, %80 ]
  %99 = phi i32 [ %87, %85 ], [ %64, %91 ], [ 0, %80 ]
  %100 = add nuw nsw i64 %62, 1
  %101 = sext i32 %98 to i64
  %102 = icmp slt i64 %100, %101
  %103 = icmp ne i32 %76, 0
  %104 = select i1 %102, i1 true, i1 %103
  br i1 %104, label %60, label %25

105:
  br label %106

106:
  %107 = phi i32 [ 0, %31 ], [ 0, %24 ], [ 0, %105 ], [ %34, %33 ], [ %58, %50 ]
  %108 = add nsw i32 %22, %20
  %109 = icmp slt i32 %108, 0
  br i1 %109, label %18, label %17
}

define weak dso_local void @__decimal_round(ptr noundef captures(none) %0, i32 noundef signext %1) local_unnamed_addr #1 {
  %3 = load i32, ptr %0, align 4
  %4 = icmp slt i32 %1, %3
  br i1 %4, label %5, label %104

5:
  %6 = icmp sgt i32 %1, -1
  br i1 %6, label %7, label %13

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 9
  %9 = zext nneg i32 %1 to i64
  %10 = getelementptr inbounds nuw i8, ptr %8, i64 %9
  %11 = load i8, ptr %10, align 1
  %12 = zext i8 %11 to i32
  br label %13

13:
  %14 = phi i32 [ %12, %7 ], [ 0, %5 ]
  %15 = add nsw i32 %1, 1
  %16 = icmp slt i32 %15, %3
  br i1 %16, label %21, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %19 = load i8, ptr %18, align 4
  %20 = trunc nuw i8 %19 to i1
  br label %21

21:
  %22 = phi i1 [ true, %13 ], [ %20, %17 ]
  %23 = icmp samesign ugt i32 %14, 5
  br i1 %23, label %24, label %26

24:
  %25 = tail call i32 @llvm.smax.i32(i32 %1, i32 0)
  br label %41

26:
  %27 = icmp ne i32 %14, 5
  %28 = select i1 %27, i1 true, i1 %22
  br i1 %28, label %39, label %29

29:
  %30 = icmp sgt i32 %1, 0
  br i1 %30, label %32, label %31

31:
  store i32 0, ptr %0, align 4
  br label %104

32:
  %33 = zext nneg i32 %1 to i64
  %34 = getelementptr i8, ptr %0, i64 %33
  %35 = getelementptr i8, ptr %34, i64 8
  %36 = load i8, ptr %35, align 1
  %37 = and i8 %36, 1
  %38 = icmp eq i8 %37, 0
  br i1 %38, label %70, label %44

39:
  %40 = tail call i32 @llvm.smax.i32(i32 %1, i32 0)
  br i1 %27, label %70, label %41

41:
  %42 = phi i32 [ %25, %24 ], [ %40, %39 ]
  %43 = icmp eq i32 %42, 0
  br i1 %43, label %56, label %44

44:
  %45 = phi i32 [ %42, %41 ], [ %1, %32 ]
  %46 = zext nneg i32 %45 to i64
  br label %47

47:
  %48 = phi i64 [ %46, %44 ], [ %54, %53 ]
  %49 = getelementptr i8, ptr %0, i64 %48
  %50 = getelementptr i8, ptr %49, i64 8
  %51 = load i8, ptr %50, align 1
  %52 = icmp eq i8 %51, 9
  br i1 %52, label %53, label %61

53:
  %54 = add nsw i64 %48, -1
  %55 = icmp eq i64 %54, 0
  br i1 %55, label %56, label %47

56:
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 9
  store i8 0, ptr %57, align 1
  %58 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %59 = load i32, ptr %58, align 4
  %60 = add nsw i32 %59, 1
  store i32 %60, ptr %58, align 4
  br label %63

61:
  %62 = trunc nsw i64 %48 to i32
  br label %63

63:
  %64 = phi i32 [ 1, %56 ], [ %62, %61 ]
  %65 = sext i32 %64 to i64
  %66 = getelementptr i8, ptr %0, i64 %65
  %67 = getelementptr i8, ptr %66, i64 8
  %68 = load i8, ptr %67, align 1
  %69 = add i8 %68, 1
  store i8 %69, ptr %67, align 1
  br label %70

70:
  %71 = phi i32 [ %64, %63 ], [ %40, %39 ], [ %1, %32 ]
  store i32 %71, ptr %0, align 4
  %72 = icmp sgt i32 %71, 11600
  br i1 %72, label %73, label %79

73:
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 9
  %75 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %76 = load i8, ptr %75, align 4
  %77 = zext nneg i32 %71 to i64
  br label %84

78:
  store i32 11600, ptr %0, align 4
  store i8 %92, ptr %75, align 4
  br label %81

79:
  %80 = icmp eq i32 %71, 0
  br i1 %80, label %104, label %81

81:
  %82 = phi i32 [ 11600, %78 ], [ %71, %79 ]
  %83 = sext i32 %82 to i64
  br label %94

84:
  %85 = phi i64 [ %77, %73 ], [ %87, %84 ]
  %86 = phi i8 [ %76, %73 ], [ %92, %84 ]
  %87 = add nsw i64 %85, -1
  %88 = getelementptr inbounds nuw i8, ptr %74, i64 %87
  %89 = load i8, ptr %88, align 1
  %90 = or i8 %89, %86
  %91 = icmp ne i8 %90, 0
  %92 = zext i1 %91 to i8
  %93 = icmp samesign ugt i64 %85, 11601
  br i1 %93, label %84, label %78

94:
  %95 = phi i64 [ %83, %81 ], [ %101, %100 ]
  %96 = getelementptr i8, ptr %0, i64 %95
  %97 = getelementptr i8, ptr %96, i64 8
  %98 = load i8, ptr %97, align 1
  %99 = icmp eq i8 %98, 0
  br i1 %99, label %100, label %104

100:
  %101 = add nsw i64 %95, -1
  %102 = trunc nsw i64 %101 to i32
  store i32 %102, ptr %0, align 4
  %103 = icmp eq i64 %101, 0
  br i1 %103, label %104, label %94

104:
  ret void
}

declare dso_local ptr @memmove(ptr noundef, ptr noundef, i64 noundef) local_unnamed_addr #2

declare i32 @llvm.smax.i32(i32, i32) #3

declare i32 @llvm.umin.i32(i32, i32) #3

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree noimplicitfloat norecurse nosync nounwind memory(argmem: readwrite) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nobuiltin noimplicitfloat "no-builtins" }
attributes #5 = { nobuiltin noimplicitfloat nounwind "no-builtins" }

