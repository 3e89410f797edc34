// DebugInformationTest prints these types and variables.
namespace geometry {
struct Named {
    int id = 7;
};

class Shape : public virtual Named {
public:
    static int made;
    Shape() { made++; }
    virtual int area() const = 0;
};

int Shape::made;

class Square : public Shape {
    int side;

public:
    explicit Square(int side) : side(side) {}
    int area() const override { return side * side; }
};
}

template <typename T, int N> struct Box {
    T items[N];
};

enum class Kind : unsigned char { FLAT, ROUND = 200 };

int main(int count, char **) {
    using geometry::Square;
    Box<short, 2> box = {{4, 5}};
    Kind kind = Kind::ROUND;
    Square square(count + 2);
    const geometry::Shape &shape = square;
    try {
        throw shape.area();
    } catch (int area) {
        return area - box.items[0] - box.items[1] + (kind == Kind::FLAT);
    }
}
