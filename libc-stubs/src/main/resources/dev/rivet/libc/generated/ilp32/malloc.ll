; Generated from malloc.c by libc-stubs/generate. Do not edit.
source_filename = "malloc.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

@maybe_filled = internal unnamed_addr global [4 x i32] zeroinitializer, align 4
@free_lists = internal global [128 x ptr] zeroinitializer, align 4
@heap_end = internal unnamed_addr global ptr null, align 4

define weak dso_local ptr @malloc(i32 noundef %0) local_unnamed_addr #0 {
  %2 = icmp ugt i32 %0, 1431655765
  br i1 %2, label %3, label %5

3:
  %4 = tail call ptr @__errno_location() #7
  store i32 12, ptr %4, align 4
  br label %173

5:
  %6 = tail call i32 @llvm.umax.i32(i32 %0, i32 1)
  %7 = add nuw nsw i32 %6, 31
  %8 = and i32 %7, 2147483632
  %9 = icmp samesign ugt i32 %0, 96
  br i1 %9, label %10, label %18

10:
  %11 = phi i32 [ %13, %10 ], [ 0, %5 ]
  %12 = phi i32 [ %14, %10 ], [ %8, %5 ]
  %13 = add nuw nsw i32 %11, 1
  %14 = lshr i32 %12, 1
  %15 = icmp samesign ugt i32 %12, 255
  br i1 %15, label %10, label %16

16:
  %17 = shl i32 %13, 2
  br label %18

18:
  %19 = phi i32 [ %8, %5 ], [ %14, %16 ]
  %20 = phi i32 [ 0, %5 ], [ %17, %16 ]
  %21 = lshr i32 %19, 4
  %22 = add i32 %20, %21
  %23 = icmp ult i32 %22, 128
  br i1 %23, label %24, label %69

24:
  %25 = phi i32 [ %64, %62 ], [ %22, %18 ]
  %26 = lshr i32 %25, 5
  %27 = getelementptr inbounds nuw i32, ptr @maybe_filled, i32 %26
  %28 = load i32, ptr %27, align 4
  %29 = and i32 %25, 31
  %30 = lshr i32 %28, %29
  %31 = icmp eq i32 %30, 0
  br i1 %31, label %32, label %34

32:
  %33 = or i32 %25, 31
  br label %62

34:
  %35 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %30, i1 true)
  %36 = add nuw nsw i32 %35, %25
  %37 = getelementptr inbounds nuw ptr, ptr @free_lists, i32 %36
  %38 = load ptr, ptr %37, align 4
  %39 = icmp eq ptr %38, null
  br i1 %39, label %40, label %48

40:
  %41 = and i32 %36, 31
  %42 = shl nuw i32 1, %41
  %43 = xor i32 %42, -1
  %44 = lshr i32 %36, 5
  %45 = getelementptr inbounds nuw i32, ptr @maybe_filled, i32 %44
  %46 = load i32, ptr %45, align 4
  %47 = and i32 %46, %43
  store i32 %47, ptr %45, align 4
  br label %62

48:
  %49 = getelementptr inbounds nuw i8, ptr %38, i32 4
  %50 = load i32, ptr %49, align 4
  %51 = icmp ult i32 %50, %8
  br i1 %51, label %62, label %52

52:
  %53 = getelementptr inbounds nuw i8, ptr %38, i32 4
  %54 = getelementptr inbounds nuw i8, ptr %38, i32 16
  %55 = load ptr, ptr %54, align 16
  %56 = getelementptr inbounds nuw i8, ptr %38, i32 20
  %57 = load ptr, ptr %56, align 4
  store ptr %55, ptr %57, align 4
  %58 = icmp eq ptr %55, null
  br i1 %58, label %66, label %59

59:
  %60 = load ptr, ptr %56, align 4
  %61 = getelementptr inbounds nuw i8, ptr %55, i32 20
  store ptr %60, ptr %61, align 4
  br label %66

62:
  %63 = phi i32 [ %36, %48 ], [ %36, %40 ], [ %33, %32 ]
  %64 = add nuw nsw i32 %63, 1
  %65 = icmp ult i32 %63, 127
  br i1 %65, label %24, label %69

66:
  %67 = load i32, ptr %53, align 4
  %68 = or i32 %67, 1
  store i32 %68, ptr %53, align 4
  br label %156

69:
  %70 = lshr exact i32 %8, 2
  %71 = add nuw nsw i32 %8, 65536
  %72 = add nuw nsw i32 %71, %70
  %73 = tail call ptr @sbrk(i32 noundef 0) #7
  %74 = ptrtoint ptr %73 to i32
  %75 = sub i32 0, %74
  %76 = and i32 %75, 15
  %77 = and i32 %72, 2147483632
  %78 = or disjoint i32 %76, %77
  %79 = tail call ptr @sbrk(i32 noundef %78) #7
  %80 = icmp eq ptr %79, inttoptr (i32 -1 to ptr)
  br i1 %80, label %171, label %81

81:
  %82 = load ptr, ptr @heap_end, align 4
  %83 = icmp ne ptr %82, null
  %84 = getelementptr inbounds nuw i8, ptr %82, i32 16
  %85 = icmp eq ptr %84, %73
  %86 = select i1 %83, i1 %85, i1 false
  br i1 %86, label %90, label %87

87:
  %88 = getelementptr inbounds nuw i8, ptr %73, i32 %76
  store i32 0, ptr %88, align 16
  %89 = add nsw i32 %77, -16
  br label %90

90:
  %91 = phi i32 [ %89, %87 ], [ %77, %81 ]
  %92 = phi ptr [ %88, %87 ], [ %82, %81 ]
  %93 = or i32 %91, 1
  %94 = getelementptr inbounds nuw i8, ptr %92, i32 4
  store i32 %93, ptr %94, align 4
  %95 = getelementptr inbounds nuw i8, ptr %92, i32 %91
  store i32 %91, ptr %95, align 16
  store ptr %95, ptr @heap_end, align 4
  %96 = getelementptr inbounds nuw i8, ptr %95, i32 4
  store i32 1, ptr %96, align 4
  tail call fastcc void @release(ptr noundef nonnull %92) #8
  br i1 %9, label %97, label %105

97:
  %98 = phi i32 [ %100, %97 ], [ 0, %90 ]
  %99 = phi i32 [ %101, %97 ], [ %8, %90 ]
  %100 = add nuw nsw i32 %98, 1
  %101 = lshr i32 %99, 1
  %102 = icmp samesign ugt i32 %99, 255
  br i1 %102, label %97, label %103

103:
  %104 = shl i32 %100, 2
  br label %105

105:
  %106 = phi i32 [ %8, %90 ], [ %101, %103 ]
  %107 = phi i32 [ 0, %90 ], [ %104, %103 ]
  %108 = lshr i32 %106, 4
  %109 = add i32 %107, %108
  %110 = icmp ult i32 %109, 128
  br i1 %110, label %111, label %171

111:
  %112 = phi i32 [ %151, %149 ], [ %109, %105 ]
  %113 = lshr i32 %112, 5
  %114 = getelementptr inbounds nuw i32, ptr @maybe_filled, i32 %113
  %115 = load i32, ptr %114, align 4
  %116 = and i32 %112, 31
  %117 = lshr i32 %115, %116
  %118 = icmp eq i32 %117, 0
  br i1 %118, label %119, label %121

119:
  %120 = or i32 %112, 31
  br label %149

121:
  %122 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %117, i1 true)
  %123 = add nuw nsw i32 %122, %112
  %124 = getelementptr inbounds nuw ptr, ptr @free_lists, i32 %123
  %125 = load ptr, ptr %124, align 4
  %126 = icmp eq ptr %125, null
  br i1 %126, label %127, label %135

127:
  %128 = and i32 %123, 31
  %129 = shl nuw i32 1, %128
  %130 = xor i32 %129, -1
  %131 = lshr i32 %123, 5
  %132 = getelementptr inbounds nuw i32, ptr @maybe_filled, i32 %131
  %133 = load i32, ptr %132, align 4
  %134 = and i32 %133, %130
  store i32 %134, ptr %132, align 4
  br label %149

135:
  %136 = getelementptr inbounds nuw i8, ptr %125, i32 4
  %137 = load i32, ptr %136, align 4
  %138 = icmp ult i32 %137, %8
  br i1 %138, label %149, label %139

139:
  %140 = getelementptr inbounds nuw i8, ptr %125, i32 4
  %141 = getelementptr inbounds nuw i8, ptr %125, i32 16
  %142 = load ptr, ptr %141, align 16
  %143 = getelementptr inbounds nuw i8, ptr %125, i32 20
  %144 = load ptr, ptr %143, align 4
  store ptr %142, ptr %144, align 4
  %145 = icmp eq ptr %142, null
  br i1 %145, label %153, label %146

146:
  %147 = load ptr, ptr %143, align 4
  %148 = getelementptr inbounds nuw i8, ptr %142, i32 20
  store ptr %147, ptr %148, align 4
  br label %153

149:
  %150 = phi i32 [ %123, %135 ], [ %123, %127 ], [ %120, %119 ]
  %151 = add nuw nsw i32 %150, 1
  %152 = icmp ult i32 %150, 127
  br i1 %152, label %111, label %171

153:
  %154 = load i32, ptr %140, align 4
  %155 = or i32 %154, 1
  store i32 %155, ptr %140, align 4
  br label %156

156:
  %157 = phi i32 [ %68, %66 ], [ %155, %153 ]
  %158 = phi ptr [ %38, %66 ], [ %125, %153 ]
  %159 = and i32 %157, -2
  %160 = sub i32 %159, %8
  %161 = icmp ugt i32 %160, 31
  br i1 %161, label %162, label %169

162:
  %163 = getelementptr inbounds nuw i8, ptr %158, i32 4
  %164 = getelementptr inbounds nuw i8, ptr %158, i32 %8
  %165 = or disjoint i32 %160, 1
  %166 = getelementptr inbounds nuw i8, ptr %164, i32 4
  store i32 %165, ptr %166, align 4
  %167 = getelementptr inbounds i8, ptr %158, i32 %159
  store i32 %160, ptr %167, align 16
  %168 = or disjoint i32 %8, 1
  store i32 %168, ptr %163, align 4
  store i32 %8, ptr %164, align 16
  tail call fastcc void @release(ptr noundef nonnull %164) #8
  br label %169

169:
  %170 = getelementptr inbounds nuw i8, ptr %158, i32 16
  br label %173

171:
  %172 = tail call ptr @__errno_location() #7
  store i32 12, ptr %172, align 4
  br label %173

173:
  %174 = phi ptr [ null, %3 ], [ %170, %169 ], [ null, %171 ]
  ret ptr %174
}

define weak dso_local void @free(ptr noundef %0) local_unnamed_addr #0 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %11, label %3

3:
  %4 = getelementptr inbounds i8, ptr %0, i32 -12
  %5 = load i32, ptr %4, align 4
  %6 = and i32 %5, 1
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %8, label %9

8:
  tail call void @abort() #9
  unreachable

9:
  %10 = getelementptr inbounds i8, ptr %0, i32 -16
  tail call fastcc void @release(ptr noundef nonnull %10) #8
  br label %11

11:
  ret void
}

declare dso_local void @abort() local_unnamed_addr #1

define internal fastcc void @release(ptr noundef %0) unnamed_addr #2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %3 = load i32, ptr %2, align 4
  %4 = and i32 %3, -2
  %5 = getelementptr inbounds i8, ptr %0, i32 %4
  %6 = getelementptr inbounds nuw i8, ptr %5, i32 4
  %7 = load i32, ptr %6, align 4
  %8 = and i32 %7, 1
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %28

10:
  %11 = getelementptr inbounds nuw i8, ptr %5, i32 16
  %12 = load ptr, ptr %11, align 16
  %13 = getelementptr inbounds nuw i8, ptr %5, i32 20
  %14 = load ptr, ptr %13, align 4
  store ptr %12, ptr %14, align 4
  %15 = icmp eq ptr %12, null
  br i1 %15, label %19, label %16

16:
  %17 = load ptr, ptr %13, align 4
  %18 = getelementptr inbounds nuw i8, ptr %12, i32 20
  store ptr %17, ptr %18, align 4
  br label %19

19:
  %20 = load i32, ptr %2, align 4
  %21 = and i32 %20, -2
  %22 = load i32, ptr %6, align 4
  %23 = add i32 %21, %22
  %24 = or i32 %23, 1
  store i32 %24, ptr %2, align 4
  %25 = getelementptr inbounds i8, ptr %0, i32 %23
  store i32 %23, ptr %25, align 16
  %26 = load i32, ptr %2, align 4
  %27 = and i32 %26, -2
  br label %28

28:
  %29 = phi i32 [ %4, %1 ], [ %27, %19 ]
  %30 = load i32, ptr %0, align 16
  %31 = sub i32 0, %30
  %32 = getelementptr inbounds i8, ptr %0, i32 %31
  store i32 %29, ptr %2, align 4
  %33 = icmp eq i32 %30, 0
  br i1 %33, label %51, label %34

34:
  %35 = getelementptr inbounds nuw i8, ptr %32, i32 4
  %36 = load i32, ptr %35, align 4
  %37 = and i32 %36, 1
  %38 = icmp eq i32 %37, 0
  br i1 %38, label %39, label %51

39:
  %40 = getelementptr inbounds nuw i8, ptr %32, i32 16
  %41 = load ptr, ptr %40, align 16
  %42 = getelementptr inbounds nuw i8, ptr %32, i32 20
  %43 = load ptr, ptr %42, align 4
  store ptr %41, ptr %43, align 4
  %44 = icmp eq ptr %41, null
  br i1 %44, label %48, label %45

45:
  %46 = load ptr, ptr %42, align 4
  %47 = getelementptr inbounds nuw i8, ptr %41, i32 20
  store ptr %46, ptr %47, align 4
  br label %48

48:
  %49 = load i32, ptr %35, align 4
  %50 = add i32 %49, %29
  br label %51

51:
  %52 = phi i32 [ %29, %34 ], [ %50, %48 ], [ %29, %28 ]
  %53 = phi ptr [ %0, %34 ], [ %32, %48 ], [ %0, %28 ]
  %54 = getelementptr inbounds nuw i8, ptr %53, i32 4
  store i32 %52, ptr %54, align 4
  %55 = getelementptr inbounds i8, ptr %53, i32 %52
  store i32 %52, ptr %55, align 16
  %56 = icmp ugt i32 %52, 127
  br i1 %56, label %57, label %65

57:
  %58 = phi i32 [ %60, %57 ], [ 0, %51 ]
  %59 = phi i32 [ %61, %57 ], [ %52, %51 ]
  %60 = add nuw nsw i32 %58, 1
  %61 = lshr i32 %59, 1
  %62 = icmp ugt i32 %59, 255
  br i1 %62, label %57, label %63

63:
  %64 = shl i32 %60, 2
  br label %65

65:
  %66 = phi i32 [ %52, %51 ], [ %61, %63 ]
  %67 = phi i32 [ 0, %51 ], [ %64, %63 ]
  %68 = lshr i32 %66, 4
  %69 = add i32 %67, %68
  %70 = and i32 %69, 31
  %71 = shl nuw i32 1, %70
  %72 = lshr i32 %69, 5
  %73 = getelementptr inbounds nuw i32, ptr @maybe_filled, i32 %72
  %74 = load i32, ptr %73, align 4
  %75 = or i32 %71, %74
  store i32 %75, ptr %73, align 4
  %76 = getelementptr inbounds nuw ptr, ptr @free_lists, i32 %69
  %77 = getelementptr inbounds nuw i8, ptr %53, i32 20
  store ptr %76, ptr %77, align 4
  %78 = load ptr, ptr %76, align 4
  %79 = getelementptr inbounds nuw i8, ptr %53, i32 16
  store ptr %78, ptr %79, align 16
  %80 = icmp eq ptr %78, null
  br i1 %80, label %84, label %81

81:
  %82 = getelementptr inbounds nuw i8, ptr %78, i32 20
  store ptr %79, ptr %82, align 4
  %83 = load ptr, ptr %77, align 4
  br label %84

84:
  %85 = phi ptr [ %83, %81 ], [ %76, %65 ]
  store ptr %53, ptr %85, align 4
  ret void
}

define weak dso_local ptr @calloc(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = tail call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %0, i32 %1)
  %4 = extractvalue { i32, i1 } %3, 1
  %5 = extractvalue { i32, i1 } %3, 0
  br i1 %4, label %6, label %8

6:
  %7 = tail call ptr @__errno_location() #7
  store i32 12, ptr %7, align 4
  br label %13

8:
  %9 = tail call ptr @malloc(i32 noundef %5) #8
  %10 = icmp eq ptr %9, null
  br i1 %10, label %13, label %11

11:
  %12 = tail call ptr @memset(ptr noundef nonnull %9, i32 noundef 0, i32 noundef %5) #7
  br label %13

13:
  %14 = phi ptr [ null, %6 ], [ %12, %11 ], [ null, %8 ]
  ret ptr %14
}

declare { i32, i1 } @llvm.umul.with.overflow.i32(i32, i32) #3

declare dso_local ptr @memset(ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #4

define weak dso_local ptr @realloc(ptr noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = icmp eq ptr %0, null
  br i1 %3, label %4, label %6

4:
  %5 = tail call ptr @malloc(i32 noundef %1) #8
  br label %59

6:
  %7 = icmp ugt i32 %1, 1431655765
  br i1 %7, label %8, label %10

8:
  %9 = tail call ptr @__errno_location() #7
  store i32 12, ptr %9, align 4
  br label %59

10:
  %11 = getelementptr inbounds i8, ptr %0, i32 -16
  %12 = getelementptr inbounds i8, ptr %0, i32 -12
  %13 = load i32, ptr %12, align 4
  %14 = and i32 %13, -2
  %15 = add i32 %14, -16
  %16 = getelementptr inbounds i8, ptr %11, i32 %14
  %17 = getelementptr inbounds nuw i8, ptr %16, i32 4
  %18 = load i32, ptr %17, align 4
  %19 = and i32 %18, 1
  %20 = icmp eq i32 %19, 0
  br i1 %20, label %21, label %39

21:
  %22 = getelementptr inbounds nuw i8, ptr %16, i32 16
  %23 = load ptr, ptr %22, align 16
  %24 = getelementptr inbounds nuw i8, ptr %16, i32 20
  %25 = load ptr, ptr %24, align 4
  store ptr %23, ptr %25, align 4
  %26 = icmp eq ptr %23, null
  br i1 %26, label %30, label %27

27:
  %28 = load ptr, ptr %24, align 4
  %29 = getelementptr inbounds nuw i8, ptr %23, i32 20
  store ptr %28, ptr %29, align 4
  br label %30

30:
  %31 = load i32, ptr %12, align 4
  %32 = and i32 %31, -2
  %33 = load i32, ptr %17, align 4
  %34 = add i32 %32, %33
  %35 = or i32 %34, 1
  store i32 %35, ptr %12, align 4
  %36 = getelementptr inbounds i8, ptr %11, i32 %34
  store i32 %34, ptr %36, align 16
  %37 = load i32, ptr %12, align 4
  %38 = and i32 %37, -2
  br label %39

39:
  %40 = phi i32 [ %14, %10 ], [ %38, %30 ]
  %41 = tail call i32 @llvm.umax.i32(i32 %1, i32 1)
  %42 = add nuw nsw i32 %41, 31
  %43 = and i32 %42, 2147483632
  %44 = icmp ult i32 %40, %43
  br i1 %44, label %54, label %45

45:
  %46 = sub nuw i32 %40, %43
  %47 = icmp ugt i32 %46, 31
  br i1 %47, label %48, label %59

48:
  %49 = getelementptr inbounds nuw i8, ptr %11, i32 %43
  %50 = or disjoint i32 %46, 1
  %51 = getelementptr inbounds nuw i8, ptr %49, i32 4
  store i32 %50, ptr %51, align 4
  %52 = getelementptr inbounds i8, ptr %11, i32 %40
  store i32 %46, ptr %52, align 16
  %53 = or disjoint i32 %43, 1
  store i32 %53, ptr %12, align 4
  store i32 %43, ptr %49, align 16
  tail call fastcc void @release(ptr noundef nonnull %49) #8
  br label %59

54:
  %55 = tail call ptr @malloc(i32 noundef %1) #8
  %56 = icmp eq ptr %55, null
  br i1 %56, label %59, label %57

57:
  %58 = tail call ptr @memcpy(ptr noundef nonnull %55, ptr noundef nonnull %0, i32 noundef %15) #7
  tail call fastcc void @release(ptr noundef nonnull %11) #8
  br label %59

59:
  %60 = phi ptr [ null, %8 ], [ %5, %4 ], [ null, %54 ], [ %55, %57 ], [ %0, %45 ], [ %0, %48 ]
  ret ptr %60
}

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #4

define weak dso_local ptr @aligned_alloc(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = icmp ult i32 %0, 17
  br i1 %3, label %4, label %6

4:
  %5 = tail call ptr @malloc(i32 noundef %1) #8
  br label %49

6:
  %7 = icmp ugt i32 %1, 1431655765
  %8 = icmp ugt i32 %0, 1431655765
  %9 = or i1 %8, %7
  br i1 %9, label %10, label %12

10:
  %11 = tail call ptr @__errno_location() #7
  store i32 12, ptr %11, align 4
  br label %49

12:
  %13 = add nuw nsw i32 %0, 64
  %14 = add nuw i32 %13, %1
  %15 = tail call ptr @malloc(i32 noundef %14) #8
  %16 = icmp eq ptr %15, null
  br i1 %16, label %49, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %15, i32 32
  %19 = ptrtoint ptr %18 to i32
  %20 = sub i32 0, %19
  %21 = add nsw i32 %0, -1
  %22 = and i32 %21, %20
  %23 = add nuw nsw i32 %22, 32
  %24 = getelementptr inbounds i8, ptr %15, i32 -16
  %25 = getelementptr inbounds nuw i8, ptr %24, i32 %23
  %26 = getelementptr inbounds i8, ptr %15, i32 -12
  %27 = load i32, ptr %26, align 4
  %28 = and i32 %27, -2
  %29 = sub i32 %28, %23
  %30 = or i32 %29, 1
  %31 = getelementptr inbounds nuw i8, ptr %25, i32 4
  store i32 %30, ptr %31, align 4
  %32 = getelementptr inbounds i8, ptr %24, i32 %28
  store i32 %29, ptr %32, align 16
  %33 = or i32 %23, 1
  store i32 %33, ptr %26, align 4
  store i32 %23, ptr %25, align 16
  tail call fastcc void @release(ptr noundef nonnull %24) #8
  %34 = tail call i32 @llvm.umax.i32(i32 %1, i32 1)
  %35 = add nuw nsw i32 %34, 31
  %36 = and i32 %35, 2147483632
  %37 = load i32, ptr %31, align 4
  %38 = and i32 %37, -2
  %39 = sub i32 %38, %36
  %40 = icmp ugt i32 %39, 31
  br i1 %40, label %41, label %47

41:
  %42 = getelementptr inbounds nuw i8, ptr %25, i32 %36
  %43 = or disjoint i32 %39, 1
  %44 = getelementptr inbounds nuw i8, ptr %42, i32 4
  store i32 %43, ptr %44, align 4
  %45 = getelementptr inbounds i8, ptr %25, i32 %38
  store i32 %39, ptr %45, align 16
  %46 = or disjoint i32 %36, 1
  store i32 %46, ptr %31, align 4
  store i32 %36, ptr %42, align 16
  tail call fastcc void @release(ptr noundef nonnull %42) #8
  br label %47

47:
  %48 = getelementptr inbounds nuw i8, ptr %25, i32 16
  br label %49

49:
  %50 = phi ptr [ %5, %4 ], [ null, %10 ], [ %48, %47 ], [ null, %12 ]
  ret ptr %50
}

define weak dso_local range(i32 0, 23) i32 @posix_memalign(ptr noundef writeonly captures(none) %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = icmp ugt i32 %1, 3
  %5 = tail call range(i32 1, 33) i32 @llvm.ctpop.i32(i32 %1)
  %6 = icmp samesign ult i32 %5, 2
  %7 = select i1 %4, i1 %6, i1 false
  br i1 %7, label %8, label %12

8:
  %9 = tail call ptr @aligned_alloc(i32 noundef %1, i32 noundef %2) #8
  %10 = icmp eq ptr %9, null
  br i1 %10, label %12, label %11

11:
  store ptr %9, ptr %0, align 4
  br label %12

12:
  %13 = phi i32 [ 22, %3 ], [ 0, %11 ], [ 12, %8 ]
  ret i32 %13
}

declare dso_local ptr @__errno_location() local_unnamed_addr #4

declare i32 @llvm.cttz.i32(i32, i1 immarg) #5

declare dso_local ptr @sbrk(i32 noundef) local_unnamed_addr #4

declare i32 @llvm.umax.i32(i32, i32) #6

declare i32 @llvm.ctpop.i32(i32) #6

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noimplicitfloat noreturn "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nofree noimplicitfloat norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #8 = { nobuiltin noimplicitfloat "no-builtins" }
attributes #9 = { nobuiltin noimplicitfloat noreturn nounwind "no-builtins" }

