"""Non-data rows are detected, and data rows that only resemble them are kept."""

import numpy as np
import pytest

from gmdh_desktop.tables.reader import read_pasted


@pytest.mark.parametrize(
    ("subheader", "expected_names"),
    [
        ("7 d,28 d", ("strength 7 d", "strength 28 d")),
        ("7,28", ("strength 7", "strength 28")),
        ("wet,dry", ("strength wet", "strength dry")),
    ],
)
def test_spanning_name_is_merged_with_subheader(subheader, expected_names):
    table = read_pasted(f"mix,water,strength,\n,,{subheader}\na,180,21.5,33\nb,170,24,38.5\nc,160,27,41\n")
    assert table.column_names == ("mix", "water", *expected_names)
    assert table.column(expected_names[1]).values.tolist() == [33, 38.5, 41]


@pytest.mark.parametrize("cells", ["5.5,6.5", "9,6", "5 kg,6 kg", "NA,6"])
def test_first_row_with_missing_values_is_not_subheader(cells):
    unit = " kg" if "kg" in cells else ""
    table = read_pasted(f"x,y,\n,{cells}\n" + f"1,2{unit},3{unit}\n4,7{unit},8{unit}\n" * 2)
    assert (table.column_names, table.row_count) == (("x", "y", "column 3"), 5)


@pytest.mark.parametrize(
    ("text", "expected_first_value"),
    [
        ("region,x,y\n1,2,3\nnorth,10.5,20\nsouth,11,25\nwest,12,27\n", 10.5),
        ("year,x,y\n1,2,3\n2019,10.5,20\n2020,11,25\n2021,12,27\n", 10.5),
        ("No,x,y\n1,2,3\n1,10.5,20\n2,11,25\n3,12,27\n", 10.5),
        ("w,x,y,z,u,v\n1,2,3,4,5,6\n" + "40,10.5,20,15,16,17\n" * 3, 10.5),
        ("region,x,y\n,mm,kg\n1,2,3\nnorth,10.5,20\nsouth,11,25\nwest,12,27\n", 10.5),
        ("w,x,y\n1,2,3\n10,20,30\n100,200,300\n40,50,60\n", 2),
        ("day,x,y\n1,2,3\n2,4.5,10\n3,6.1,21\n4,8,35\n", 2),
        ("w,x,y,z,u,v\n1,2,3,4,5,6\n" + "2,1,5,3,3,4\n" * 3, 2),
    ],
)
def test_column_number_row_detection(text, expected_first_value):
    assert read_pasted(text).column("x").values[0] == expected_first_value


def test_inequalities_as_header_or_censored_data():
    assert read_pasted("town,<18,>65\nKyiv,20,15\nLviv,22,14\nIzmir,25,11\n").column_names == (
        "town",
        "<18",
        ">65",
    )
    table = read_pasted("well,lead,zinc\na,<0.5,<0.1\nb,0.7,0.2\nc,0.9,0.4\nd,1.2,0.3\n")
    np.testing.assert_array_equal(table.column("lead").values, [0.25, 0.7, 0.9, 1.2])


TRIAL_CSV = "name,x,y\na,31,10\nb,32,30\nc,34,20\nd,38,70\ne,33,15\nf,36,35\n"


@pytest.mark.parametrize(
    ("trailing_rows", "expected_rows"),
    [
        ("Mean,34,30\nSD,2.61,21.7\n", (6, 7)),
        ("Min,31,10\nMax,38,70\n", (6, 7)),
        ("SE,1.06,8.85\nCV %,7.7,72.3\nn,6,6\n", (6, 7, 8)),
        ("Total,204,180\nMedian,33.5,25\n", (6, 7)),
        ("Среднее,34,30\nСтанд. отклонение,2.6,21.7\n", (6, 7)),
        ("Max,38,70\n", (6,)),
        ("НСР05,1.2,14\n", (6,)),
        ("НІР₀₅,1.2,14\n", (6,)),
        ("LSD (p < 0.05),1.2,14\n", (6,)),
        ("LSD,1.2,\n", (6,)),
        ("Max,35,20\nMean,34.14,28.57\nSD,2.41,20.1\n", (7, 8)),
        ("Max,38,20\n", ()),
        ("Max,35,20\nMin,32,40\n", ()),  # People.
        ("SD,35,20\nSE,32,40\n", ()),  # Countries.
        ("N,35,20\nSe,32,40\n", ()),  # Elements.
        ("HCP,35,20\n", ()),  # A crystal lattice.
        ("LSD,35,20\n", ()),
        ("Mean Creek,35,20\nTotal Recall,32,40\n", ()),
    ],
)
def test_summary_row_detection(trailing_rows, expected_rows):
    assert read_pasted(TRIAL_CSV + trailing_rows).summary_rows == expected_rows


def test_summary_labels_keep_column_numeric():
    table = read_pasted("dose,y\n1,5\n2,7\n4,9\nMean,7\nSD,2\nMax,9\n")
    assert (table.column("dose").kind, table.summary_rows) == ("number", (3, 4, 5))


def test_keyword_in_last_cell_does_not_exclude_row():
    table = read_pasted("x,load\n1,5\n2,7\n4,9\n7,8\n5,max\n")
    assert (table.summary_rows, table.column("load").invalid_texts) == ((), ("max",))


@pytest.mark.parametrize(
    ("rows", "expected_rows"),
    [
        ("North total,3,30\na,1,10\nb,2,20\nSouth total,9,70\nc,4,30\nd,5,40\n", (0, 3)),
        ("Total,12,100\nNorth total,3,30\na,1,10\nb,2,20\nSouth total,9,70\nc,4,30\nd,5,40\n", (0, 1, 4)),
        ("Protein total,7,30\na,1,15\nb,2,20\nFat total,2,75\nc,4,30\nd,5,40\n", ()),
    ],
)
def test_subtotals_above_their_rows(rows, expected_rows):
    assert read_pasted("name,x,y\n" + rows).summary_rows == expected_rows


@pytest.mark.parametrize(
    "footnote",
    [
        "Source: our lab\n",
        "Source: census, 2021\n",
        "Источник: Росстат, расчёты автора\n",
        "* p < 0.05\n** p < 0.01\n",
        "* without the flooded plots, 2021\n",
    ],
)
def test_footnotes_are_skipped_with_note(footnote):
    table = read_pasted(TRIAL_CSV + footnote)
    assert table.column("x").values.tolist() == [31, 32, 34, 38, 33, 36]
    assert footnote[:8] in str(table.notes[0].message)


@pytest.mark.parametrize(
    "row", ["*g,35,20", "*g,35,", "*,35,", "Note: retest,35,20", "* the late plot,35,20"]
)
def test_data_row_with_footnote_prefix_is_kept(row):
    assert read_pasted(f"{TRIAL_CSV}{row}\n").column("x").values[-1] == 35


def test_label_only_row_above_footnote_is_kept():
    assert read_pasted(TRIAL_CSV + "g,,\nSource: our lab\n").column("name").levels[-1] == "g"
