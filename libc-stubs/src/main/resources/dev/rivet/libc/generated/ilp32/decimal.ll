; Generated from decimal.c by libc-stubs/generate. Do not edit.
source_filename = "decimal.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

define weak dso_local void @__decimal_push(ptr noundef %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %5 = load i32, ptr %0, align 4
  %6 = load i32, ptr %4, align 4
  %7 = icmp slt i32 %5, %6
  br i1 %7, label %8, label %17

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i32 9
  br label %10

10:
  %11 = phi i32 [ %5, %8 ], [ %14, %10 ]
  %12 = add nsw i32 %11, 1
  store i32 %12, ptr %0, align 4
  %13 = getelementptr inbounds i8, ptr %9, i32 %11
  store i8 0, ptr %13, align 1
  %14 = load i32, ptr %0, align 4
  %15 = load i32, ptr %4, align 4
  %16 = icmp slt i32 %14, %15
  br i1 %16, label %10, label %17

17:
  tail call fastcc void @multiply(ptr noundef nonnull %0, i32 noundef %1, i32 noundef %2) #4
  ret void
}

define internal fastcc void @multiply(ptr noundef %0, i32 noundef %1, i32 noundef %2) unnamed_addr #0 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 9
  %5 = load i32, ptr %0, align 4
  %6 = add nsw i32 %5, 8
  %7 = icmp sgt i32 %5, 0
  %8 = icmp ne i32 %2, 0
  %9 = or i1 %7, %8
  br i1 %9, label %52, label %12

10:
  %11 = load i32, ptr %0, align 4
  br label %12

12:
  %13 = phi i32 [ %5, %3 ], [ %11, %10 ]
  %14 = phi i32 [ %6, %3 ], [ %72, %10 ]
  %15 = sub nsw i32 8, %14
  %16 = add nsw i32 %13, %15
  store i32 %16, ptr %0, align 4
  %17 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %18 = load i32, ptr %17, align 4
  %19 = add nsw i32 %18, %15
  store i32 %19, ptr %17, align 4
  %20 = getelementptr inbounds i8, ptr %4, i32 %14
  %21 = tail call ptr @memmove(ptr noundef nonnull %4, ptr noundef nonnull %20, i32 noundef %16) #5
  %22 = load i32, ptr %0, align 4
  %23 = icmp sgt i32 %22, 11600
  br i1 %23, label %24, label %28

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %26 = load i8, ptr %25, align 4
  br label %33

27:
  store i8 %41, ptr %25, align 4
  br label %30

28:
  %29 = icmp eq i32 %22, 0
  br i1 %29, label %51, label %30

30:
  %31 = phi i32 [ 11600, %27 ], [ %22, %28 ]
  %32 = getelementptr i8, ptr %0, i32 8
  br label %43

33:
  %34 = phi i8 [ %26, %24 ], [ %41, %33 ]
  %35 = phi i32 [ %22, %24 ], [ %36, %33 ]
  %36 = add nsw i32 %35, -1
  store i32 %36, ptr %0, align 4
  %37 = getelementptr inbounds nuw i8, ptr %4, i32 %36
  %38 = load i8, ptr %37, align 1
  %39 = or i8 %38, %34
  %40 = icmp ne i8 %39, 0
  %41 = zext i1 %40 to i8
  %42 = icmp samesign ugt i32 %35, 11601
  br i1 %42, label %33, label %27

43:
  %44 = phi i32 [ %49, %48 ], [ %31, %30 ]
  %45 = getelementptr i8, ptr %32, i32 %44
  %46 = load i8, ptr %45, align 1
  %47 = icmp eq i8 %46, 0
  br i1 %47, label %48, label %51

48:
  %49 = add nsw i32 %44, -1
  store i32 %49, ptr %0, align 4
  %50 = icmp eq i32 %49, 0
  br i1 %50, label %51, label %43

51:
  ret void

52:
  %53 = phi i1 [ %74, %64 ], [ %7, %3 ]
  %54 = phi i32 [ %66, %64 ], [ %5, %3 ]
  %55 = phi i32 [ %72, %64 ], [ %6, %3 ]
  %56 = phi i32 [ %68, %64 ], [ %2, %3 ]
  br i1 %53, label %57, label %64

57:
  %58 = add nsw i32 %54, -1
  %59 = getelementptr inbounds nuw i8, ptr %4, i32 %58
  %60 = load i8, ptr %59, align 1
  %61 = zext i8 %60 to i32
  %62 = shl i32 %61, %1
  %63 = add i32 %62, %56
  br label %64

64:
  %65 = phi i32 [ %63, %57 ], [ %56, %52 ]
  %66 = phi i32 [ %58, %57 ], [ %54, %52 ]
  %67 = freeze i32 %65
  %68 = udiv i32 %67, 10
  %69 = mul i32 %68, 10
  %70 = sub i32 %67, %69
  %71 = trunc nuw nsw i32 %70 to i8
  %72 = add nsw i32 %55, -1
  %73 = getelementptr inbounds i8, ptr %4, i32 %72
  store i8 %71, ptr %73, align 1
  %74 = icmp sgt i32 %66, 0
  %75 = icmp ugt i32 %65, 9
  %76 = select i1 %74, i1 true, i1 %75
  br i1 %76, label %52, label %10
}

define weak dso_local void @__decimal_scale(ptr noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = icmp sgt i32 %1, 0
  br i1 %3, label %12, label %4

4:
  %5 = phi i32 [ %1, %2 ], [ %15, %12 ]
  %6 = icmp slt i32 %5, 0
  br i1 %6, label %7, label %17

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i32 9
  %9 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %10 = getelementptr i8, ptr %0, i32 8
  %11 = load i32, ptr %0, align 4
  br label %18

12:
  %13 = phi i32 [ %15, %12 ], [ %1, %2 ]
  %14 = tail call i32 @llvm.umin.i32(i32 %13, i32 24)
  tail call fastcc void @multiply(ptr noundef %0, i32 noundef %14, i32 noundef 0) #4
  %15 = sub nsw i32 %13, %14
  %16 = icmp sgt i32 %15, 0
  br i1 %16, label %12, label %4

17:
  ret void

18:
  %19 = phi i32 [ %11, %7 ], [ %105, %104 ]
  %20 = phi i32 [ %5, %7 ], [ %106, %104 ]
  %21 = sub nsw i32 0, %20
  %22 = tail call i32 @llvm.umin.i32(i32 %21, i32 24)
  %23 = icmp sgt i32 %19, 0
  br i1 %23, label %90, label %103

24:
  store i32 %85, ptr %0, align 4
  %25 = icmp sgt i32 %85, 11600
  br i1 %25, label %26, label %31

26:
  %27 = load i8, ptr %10, align 4
  br label %33

28:
  store i8 %41, ptr %10, align 4
  br label %29

29:
  %30 = phi i32 [ %85, %31 ], [ 11600, %28 ]
  br label %43

31:
  %32 = icmp eq i32 %85, 0
  br i1 %32, label %104, label %29

33:
  %34 = phi i8 [ %27, %26 ], [ %41, %33 ]
  %35 = phi i32 [ %85, %26 ], [ %36, %33 ]
  %36 = add nsw i32 %35, -1
  store i32 %36, ptr %0, align 4
  %37 = getelementptr inbounds nuw i8, ptr %8, i32 %36
  %38 = load i8, ptr %37, align 1
  %39 = or i8 %38, %34
  %40 = icmp ne i8 %39, 0
  %41 = zext i1 %40 to i8
  %42 = icmp samesign ugt i32 %35, 11601
  br i1 %42, label %33, label %28

43:
  %44 = phi i32 [ %49, %48 ], [ %30, %29 ]
  %45 = getelementptr i8, ptr %10, i32 %44
  %46 = load i8, ptr %45, align 1
  %47 = icmp eq i8 %46, 0
  br i1 %47, label %48, label %104

48:
  %49 = add nsw i32 %44, -1
  store i32 %49, ptr %0, align 4
  %50 = icmp eq i32 %49, 0
  br i1 %50, label %104, label %43

51:
  %52 = phi i1 [ %100, %96 ], [ %92, %90 ]
  %53 = phi i32 [ 0, %96 ], [ %93, %90 ]
  %54 = phi i32 [ %99, %96 ], [ %94, %90 ]
  %55 = phi i32 [ %66, %96 ], [ %95, %90 ]
  %56 = mul i32 %55, 10
  br i1 %52, label %57, label %61

57:
  %58 = getelementptr inbounds nuw i8, ptr %8, i32 %54
  %59 = load i8, ptr %58, align 1
  %60 = zext i8 %59 to i32
  br label %61

61:
  %62 = phi i32 [ %60, %57 ], [ 0, %51 ]
  %63 = add i32 %62, %56
  %64 = lshr i32 %63, %22
  %65 = shl i32 %64, %22
  %66 = sub i32 %63, %65
  %67 = icmp ne i32 %53, 0
  %68 = icmp ne i32 %64, 0
  %69 = select i1 %67, i1 true, i1 %68
  br i1 %69, label %70, label %96

70:
  %71 = icmp slt i32 %53, 11600
  br i1 %71, label %72, label %77

72:
  %73 = trunc i32 %64 to i8
  %74 = add nsw i32 %53, 1
  %75 = getelementptr inbounds i8, ptr %8, i32 %53
  store i8 %73, ptr %75, align 1
  %76 = load i32, ptr %0, align 4
  br label %83

77:
  %78 = load i8, ptr %10, align 4
  %79 = zext nneg i8 %78 to i32
  %80 = or i32 %64, %79
  %81 = icmp ne i32 %80, 0
  %82 = zext i1 %81 to i8
  store i8 %82, ptr %10, align 4
  br label %83

83:
  %84 = phi i32 [ %76, %72 ], [ %91, %77 ]
  %85 = phi i32 [ %74, %72 ], [ %53, %77 ]
  %86 = add nuw nsw i32 %54, 1
  %87 = icmp slt i32 %86, %84
  %88 = icmp ne i32 %66, 0
  %89 = select i1 %87, i1 true, i1 %88
  br i1 %89, label %90, label %24

90:
  %91 = phi i32 [ %84, %83 ], [ %19, %18 ]
  %92 = phi i1 [ %87, %83 ], [ true, %18 ]
  %93 = phi i32 [ %85, %83 ], [ 0, %18 ]
  %94 = phi i32 [ %86, %83 ], [ 0, %18 ]
  %95 = phi i32 [ %66, %83 ], [ 0, %18 ]
  br label %51

96:
  %97 = load i32, ptr %9, align 4
  %98 = add nsw i32 %97, -1
  store i32 %98, ptr %9, align 4
  %99 = add nuw nsw i32 %54, 1
  %100 = icmp slt i32 %99, %91
  %101 = icmp ne i32 %66, 0
  %102 = select i1 %100, i1 true, i1 %101
  br i1 %102, label %51, label %103

103:
  store i32 0, ptr %0, align 4
  br label %104

104:
  %105 = phi i32 [ 0, %31 ], [ 0, %103 ], [ %44, %43 ], [ 0, %48 ]
  %106 = add nsw i32 %22, %20
  %107 = icmp slt i32 %106, 0
  br i1 %107, label %18, label %17
}

define weak dso_local void @__decimal_round(ptr noundef captures(none) %0, i32 noundef %1) local_unnamed_addr #1 {
  %3 = load i32, ptr %0, align 4
  %4 = icmp slt i32 %1, %3
  br i1 %4, label %5, label %95

5:
  %6 = icmp sgt i32 %1, -1
  br i1 %6, label %7, label %12

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i32 9
  %9 = getelementptr inbounds nuw i8, ptr %8, i32 %1
  %10 = load i8, ptr %9, align 1
  %11 = zext i8 %10 to i32
  br label %12

12:
  %13 = phi i32 [ %11, %7 ], [ 0, %5 ]
  %14 = add nsw i32 %1, 1
  %15 = icmp slt i32 %14, %3
  br i1 %15, label %20, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %18 = load i8, ptr %17, align 4
  %19 = trunc nuw i8 %18 to i1
  br label %20

20:
  %21 = phi i1 [ true, %12 ], [ %19, %16 ]
  %22 = icmp samesign ugt i32 %13, 5
  br i1 %22, label %23, label %25

23:
  %24 = tail call i32 @llvm.smax.i32(i32 %1, i32 0)
  br label %39

25:
  %26 = icmp ne i32 %13, 5
  %27 = select i1 %26, i1 true, i1 %21
  br i1 %27, label %37, label %28

28:
  %29 = icmp sgt i32 %1, 0
  br i1 %29, label %31, label %30

30:
  store i32 0, ptr %0, align 4
  br label %95

31:
  %32 = getelementptr i8, ptr %0, i32 8
  %33 = getelementptr i8, ptr %32, i32 %1
  %34 = load i8, ptr %33, align 1
  %35 = and i8 %34, 1
  %36 = icmp eq i8 %35, 0
  br i1 %36, label %64, label %42

37:
  %38 = tail call i32 @llvm.smax.i32(i32 %1, i32 0)
  br i1 %26, label %64, label %39

39:
  %40 = phi i32 [ %24, %23 ], [ %38, %37 ]
  %41 = icmp eq i32 %40, 0
  br i1 %41, label %53, label %42

42:
  %43 = phi i32 [ %40, %39 ], [ %1, %31 ]
  %44 = getelementptr i8, ptr %0, i32 8
  br label %45

45:
  %46 = phi i32 [ %43, %42 ], [ %51, %50 ]
  %47 = getelementptr i8, ptr %44, i32 %46
  %48 = load i8, ptr %47, align 1
  %49 = icmp eq i8 %48, 9
  br i1 %49, label %50, label %58

50:
  %51 = add nsw i32 %46, -1
  %52 = icmp eq i32 %51, 0
  br i1 %52, label %53, label %45

53:
  %54 = getelementptr inbounds nuw i8, ptr %0, i32 9
  store i8 0, ptr %54, align 1
  %55 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %56 = load i32, ptr %55, align 4
  %57 = add nsw i32 %56, 1
  store i32 %57, ptr %55, align 4
  br label %58

58:
  %59 = phi i32 [ 1, %53 ], [ %46, %45 ]
  %60 = getelementptr i8, ptr %0, i32 8
  %61 = getelementptr i8, ptr %60, i32 %59
  %62 = load i8, ptr %61, align 1
  %63 = add i8 %62, 1
  store i8 %63, ptr %61, align 1
  br label %64

64:
  %65 = phi i32 [ %59, %58 ], [ %38, %37 ], [ %1, %31 ]
  store i32 %65, ptr %0, align 4
  %66 = icmp sgt i32 %65, 11600
  br i1 %66, label %67, label %72

67:
  %68 = getelementptr inbounds nuw i8, ptr %0, i32 9
  %69 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %70 = load i8, ptr %69, align 4
  br label %77

71:
  store i8 %85, ptr %69, align 4
  br label %74

72:
  %73 = icmp eq i32 %65, 0
  br i1 %73, label %95, label %74

74:
  %75 = phi i32 [ 11600, %71 ], [ %65, %72 ]
  %76 = getelementptr i8, ptr %0, i32 8
  br label %87

77:
  %78 = phi i8 [ %70, %67 ], [ %85, %77 ]
  %79 = phi i32 [ %65, %67 ], [ %80, %77 ]
  %80 = add nsw i32 %79, -1
  store i32 %80, ptr %0, align 4
  %81 = getelementptr inbounds nuw i8, ptr %68, i32 %80
  %82 = load i8, ptr %81, align 1
  %83 = or i8 %82, %78
  %84 = icmp ne i8 %83, 0
  %85 = zext i1 %84 to i8
  %86 = icmp samesign ugt i32 %79, 11601
  br i1 %86, label %77, label %71

87:
  %88 = phi i32 [ %93, %92 ], [ %75, %74 ]
  %89 = getelementptr i8, ptr %76, i32 %88
  %90 = load i8, ptr %89, align 1
  %91 = icmp eq i8 %90, 0
  br i1 %91, label %92, label %95

92:
  %93 = add nsw i32 %88, -1
  store i32 %93, ptr %0, align 4
  %94 = icmp eq i32 %93, 0
  br i1 %94, label %95, label %87

95:
  ret void
}

declare dso_local ptr @memmove(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

declare i32 @llvm.smax.i32(i32, i32) #3

declare i32 @llvm.umin.i32(i32, i32) #3

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree noimplicitfloat norecurse nosync nounwind memory(argmem: readwrite) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nobuiltin noimplicitfloat "no-builtins" }
attributes #5 = { nobuiltin noimplicitfloat nounwind "no-builtins" }

