module wick

go 1.24
