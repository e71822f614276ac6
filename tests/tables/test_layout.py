import pytest

from gmdh_desktop.tables.reader import read_pasted, read_table
from gmdh_desktop.tables.summary import format_cell
from gmdh_desktop.tables.table import AmbiguousFormatError, ReadOptions
from gmdh_engine import i18n
from gmdh_engine.errors import DataError

CLEAN_CSV = "soil,x,y\nclay,1.5,10\nsand,2.5,30\nclay,4,20\nsand,8,70\n"
CSV_BODY = CLEAN_CSV.partition("\n")[2]


def format_table(table):
    return {
        column.name: [format_cell(column, row) for row in range(table.row_count)] for column in table.columns
    }


@pytest.mark.parametrize(
    "text",
    [
        CLEAN_CSV.replace(",", ";").replace(".", ","),
        CLEAN_CSV.replace(",", "\t"),
        CLEAN_CSV.replace(",", "|"),
        CLEAN_CSV.replace(",", "   "),
        CLEAN_CSV.replace(",", " , "),
        CLEAN_CSV.replace("\n", "\r"),
        CLEAN_CSV.replace("\n", "\r\n"),
        CLEAN_CSV.replace("\n", ",,\n"),
        CLEAN_CSV.replace("\n", "\n\n"),
        "," + CLEAN_CSV.replace("\n", "\n,"),
        "soil,x,y\n" + CSV_BODY.replace("\n", ",\n"),
        "sep=;\n" + CLEAN_CSV.replace(",", ";"),
        "Trial of March\n" + CLEAN_CSV,
        "Trial, of March, by Ann\n\n" + CLEAN_CSV.replace(",", ";"),
        "Exported,2024-01-31\nRows,4\nBy,Ann\n\n" + CLEAN_CSV,
        "# Field trial 12\n# Second line\n" + CLEAN_CSV.replace(",", " "),
        ",Measured,\n" + CLEAN_CSV,
        "Site,Measured,Measured\n" + CLEAN_CSV,
        "soil,x,y\n,mm,t/ha\n" + CSV_BODY,
        "soil,x,y\n,-,-\n" + CSV_BODY,
        "soil,x,y\n,$,-\n" + CSV_BODY,
        "Site,Input,Output\n" + CLEAN_CSV,
        "soil,x,y\n-,(mm),(t)\n" + CSV_BODY,
        "TOA5,Meadow,CR1000,101,Std.01,Hourly\nsoil,x,y\nTS,Deg C,m/s\n,Avg,Avg\n" + CSV_BODY,
        "<html><table><tr><td>Menu</table><table><tr><td>"
        + CLEAN_CSV.replace(",", "<td>").replace("\n", "<tr><td>"),
        '<?xml version="1.0"?><Table><Row><Cell><Data>'
        + CLEAN_CSV.replace(",", "</Data></Cell><Cell><Data>").replace(
            "\n", "</Data></Cell></Row><Row><Cell><Data>"
        ),
        CLEAN_CSV + ",,\n\nSource: our lab,,\n",
        "```csv\n" + CLEAN_CSV.replace("soil,x,y", '"soil","x","y"') + "```\n",
        "\ufeff" + CLEAN_CSV,
    ],
)
def test_layout_variants_match_clean_csv(text):
    assert format_table(read_pasted(text)) == format_table(read_pasted(CLEAN_CSV))


def test_html_row_span_fills_its_rows():
    table = read_pasted("<table><tr><th>a<th>b<tr><td rowspan=2>x&amp;y<td>1<tr><td>2<tr><td>z<td>4</table>")
    assert format_table(table) == {"a": ["x&y", "x&y", "z"], "b": ["1", "2", "4"]}


def test_pasted_quotation_marks_are_text():
    table = read_pasted('a\tb\tc\n"big\t5\t1\n"\t"\t2\n"two\nlines"\t6\t3\n-//-\t7\t4\n')
    assert format_table(table) == {
        "a": ['"big', '"big', "two\nlines", "two\nlines"],
        "b": ["5", "5", "6", "7"],
        "c": ["1", "2", "3", "4"],
    }


def test_notes_use_file_row_numbers():
    table = read_pasted("Title\n\nx,y\n1,2\n\n,\n3,oops\n5,6\n\n7,9\n")
    assert [table.get_file_row_number(row) for row in range(table.row_count)] == [4, 7, 8, 10]
    assert table.reading.header_row == 3
    assert "“oops” in “y”, row 7" in str(table.notes[-1].message)


@pytest.mark.parametrize(
    ("text", "expected_names", "expected_row_count"),
    [
        ("1.5,2\n3.5,4\n", ("column 1", "column 2"), 2),
        ("clay,2\nsand,4\nclay,5\n", ("column 1", "column 2"), 3),
        ("x,x,,x (2)\n1,2,3,4\n", ("x", "x (3)", "column 3", "x (2)"), 1),
        (",y\n0,5.5\n1,6.5\n", ("column 1", "y"), 2),
        ("name,score\nAnn,absent\nBob,4\nCem,5\n", ("name", "score"), 3),
        ("name,score\nAnn,3\nBob,absent\nCem,5\n", ("name", "score"), 3),
        ("land,2020,2021\nUA,5,7\nTR,6,9\n", ("land", "2020", "2021"), 2),
        ("land,1990,1995,2000\nUA,5,7,8\nTR,6,9,7\n", ("land", "1990", "1995", "2000"), 2),
        ("1990,1995,2000\n1980,1985,1990\n", ("column 1", "column 2", "column 3"), 2),
        ("y,400,402,405\n1,5,7,1\n2,6,9,1\n", ("y", "400", "402", "405"), 2),
        (
            "Spring,,Autumn,\nmin,max,min,max\n1,2,3,4\n5,6,7,8\n",
            ("Spring min", "Spring max", "Autumn min", "Autumn max"),
            2,
        ),
        (
            "A,,,,B,,,\nu,,v,,u,,v,\n" + "p,q," * 3 + "p,q\n" + "1,5,3,9,2,4,8,6\n" * 2,
            tuple(f"{a} {b} {c}" for a in "AB" for b in "uv" for c in "pq"),
            2,
        ),
        ('"x" "y"\n"1" 5.5 7\n"2" 6.5 9\n', ("column 1", "x", "y"), 2),
        ('"dry\nmass",y\n1,2\n', ("dry mass", "y"), 1),
        ("city,land\nNew York,US\nKyiv,UA\n", ("city", "land"), 2),
        ("city\nNew York\nKyiv\nLos Angeles\n", ("city",), 3),
        ("x,y\n1,5\n2,6\n", ("x", "y"), 2),
        ("x,y\n1,\n2,\n4,5\n", ("x", "y"), 3),
        ("x,y\n1,-\n2,-\n3,4\n5,6\n", ("x", "y"), 4),
        ("10 cm,20 cm\n1.5,2\n4,5\n7,8\n", ("10 cm", "20 cm"), 3),
        ("x   y\n--- ---\n1.5 2\n2.5 3\n", ("x", "y"), 2),
        ("x;y;\n" + "1;2;\n" * 20 + "\nmade;by;Ann\n", ("x", "y", "column 3"), 21),
        ("x\n1,5\n2,6\n", ("x",), 2),
        ("Прочность, МПа\n1,5\n2,6\n", ("Прочность, МПа",), 2),
        ("net sales\n1 500\n900\n2 600\n", ("net sales",), 3),
        ("month\nJan 2021\nFeb 2021\n", ("month",), 2),
        ("when,x\n2021-01-01 10:00,5\n2021-01-02 11:00,6\n", ("when", "x"), 2),
        ("a, m;b, kg\n1,5;2,5\n3,5;4,5\n", ("a, m", "b, kg"), 2),
        ("x,y,new\n1,2,\n3,4,\n", ("x", "y", "new"), 2),
    ],
)
def test_header_detection(text, expected_names, expected_row_count):
    table = read_pasted(text)
    assert (table.column_names, table.row_count) == (expected_names, expected_row_count)


def test_year_header_above_increasing_values():
    rows = (",".join(map(str, range(start, start + 12))) for start in (2000, 500, 700))
    assert read_pasted("\n".join(rows)).column_names[0] == "2000"


@pytest.mark.parametrize("pattern", ["2020-{:02}", "{:02}.2020", "2020-{:02}-01"])
def test_month_header_above_increasing_values(pattern):
    names = ("item", *map(pattern.format, range(1, 13)))
    rows = (
        f"{item}," + ",".join(map(str, range(start, start + 12))) for item, start in (("a", 10), ("b", 17))
    )
    assert read_pasted("\n".join([",".join(names), *rows])).column_names == names


def test_header_row_can_be_set():
    assert read_pasted("1,7,3\n4,5,6\n", ReadOptions(header_row=1)).column_names == ("1", "7", "3")
    assert read_pasted(CLEAN_CSV, ReadOptions(header_row=0)).row_count == 5
    assert read_pasted("junk\n" * 300 + CLEAN_CSV, ReadOptions(header_row=301)).column_names == (
        "soil",
        "x",
        "y",
    )


def test_headerless_number_pairs_raise_ambiguous_separator():
    with pytest.raises(AmbiguousFormatError) as exc_info:
        read_pasted("32,9\n36,1\n")
    results = [
        read_pasted("32,9\n36,1\n", ReadOptions(separator=choice)) for choice in exc_info.value.choices
    ]
    assert [table.columns[0].values[0] for table in results] == [32.9, 32]


def test_fixed_width_text_with_empty_cells_is_split_by_position():
    table = read_pasted(
        "site        x     y\nNew York  1.5    10\nKyiv             30\nIzmir     4.5    20\n"
    )
    assert format_table(table) == {
        "site": ["New York", "Kyiv", "Izmir"],
        "x": ["1.5", "", "4.5"],
        "y": ["10", "30", "20"],
    }


@pytest.mark.parametrize(
    ("text", "expected_code"),
    [
        ("", "empty"),
        ("x,y\n", "empty"),
        ("x,y\n1,2\n3,4,5\n6,7\n", "uneven_row"),
        ("x,y\n1,5,2,5\n3,5,4,5\n", "uneven_row"),
        ("x y z\n1 2 3\n14 5\n6 77 8\n", "uneven_row"),
        ('x,y\n1,2\n"3,4\n5,6\n7,8\n', "open_quote"),
    ],
)
def test_malformed_text_error_codes(text, expected_code):
    with pytest.raises(DataError) as exc_info:
        read_pasted(text)
    assert exc_info.value.code == expected_code


@pytest.mark.parametrize(
    ("header", "encoding", "language"),
    [
        ("Вода;Прочность", "cp1251", "en"),
        ("Вологість;Міцність", "cp1251", "tr"),
        ("Yağış;Ağırlık", "cp1254", "tr"),
        ("Größe;Température", "cp1252", "en"),
        ("PM (µg/m³);T (°C)", "cp1252", "en"),
        ("Yağış;Вода", "utf-8-sig", "en"),
        ("Yağış;Вода", "utf-8", "ru"),
        ("Yağış;Вода", "utf-16", "en"),
        ("x;y", "utf-16-le", "en"),
    ],
)
def test_encodings(tmp_path, monkeypatch, header, encoding, language):
    monkeypatch.setattr(i18n, "_language", i18n.Language(language))
    path = tmp_path / "опыт ölçüm.csv"
    path.write_bytes((header + "\r\n" + "1,5;2,5\r\n" * 30).encode(encoding))
    assert read_table(path).column_names == tuple(header.split(";"))


def test_encoding_is_detected_beyond_first_sample(tmp_path):
    path = tmp_path / "late.csv"
    path.write_bytes(("soil,x\n" + "clay,1\n" * 12_000 + "чернозём,2\nсуглинок,3\n").encode("cp1251"))
    assert "чернозём" in read_table(path).column("soil").levels
    with pytest.raises(DataError, match="Choose another encoding"):
        read_table(path, ReadOptions(encoding="utf-8"))
