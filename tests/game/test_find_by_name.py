from pig_qt.game.people import Person, find_by_name


def test_the_likeliest_namesake_comes_first():
    people = [
        Person(1, "Red", "hen", 0, unnamed=True, played=9),
        Person(3, "red", "hen", 0),
        Person(2, "RED", "hen", 0),
        Person(4, "Red", "hen", 0, played=5),
        Person(5, "Reda", "hen", 0, played=7),
    ]
    assert [each.id for each in find_by_name(" Red", people)] == [4, 2, 3, 1]
    assert [each.id for each in find_by_name("Red", people, apart_from={4, 1})] == [2, 3]
