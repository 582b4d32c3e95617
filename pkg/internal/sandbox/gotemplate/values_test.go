package gotemplate_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/gotemplate"
)

// assertOutputs takes lines of the form "template => output", in which @ stands for ".Input.".
func assertOutputs(t *testing.T, lines string) {
	t.Helper()
	for line := range strings.Lines(lines) {
		text, want, _ := strings.Cut(strings.TrimSpace(line), " => ")
		got, err := run(t, strings.ReplaceAll(text, "@", ".Input."))
		if assert.NoError(t, err, text) {
			assert.Equal(t, want, got, text)
		}
	}
}

func TestANumberKeepsItsDigits(t *testing.T) {
	t.Parallel()
	assertOutputs(t, `{{ @id }} {{ @wide }} {{ @big }} {{ @price }} {{ @ints }} => 1234567890123456789 18446744073709551615 20260301.5 19.90 [1 2.0 2 3]
		{{ int @id }} {{ int64 @id }} {{ int @wide }} {{ floor @id }} => 1234567890123456789 1234567890123456789 18446744073709551615 1234567890123456789
		{{ toString @id }} {{ quote @big }} {{ cat @n @price }} {{ join "," @ints }} => 1234567890123456789 "20260301.5" 1234567 19.90 1,2.0,2,3
		{{ printf "%d %v %s %.0f" @id @id @id @id }} => 1234567890123456789 1234567890123456789 1234567890123456789 1234567890123456789
		{{ printf "%09d %.2f %f %x %d %d" @n @n @price @n @price @wide }} => 001234567 1234567.00 19.900000 12d687 19 18446744073709551615
		{{ toJson (list @id @wide @price @o) }} => [1234567890123456789,18446744073709551615,19.90,{"k":1}]
		{{ (fromJson "{\"a\":9007199254740993}").a }} {{ mustFromJson "[1.10]" | deepCopy | toJson }} => 9007199254740993 [1.10]
		{{ add @id 1 }} {{ sub @next @id }} {{ mod @id 10 }} {{ max @id @next }} => 1234567890123456790 1 9 1234567890123456790
		{{ mulf @n 10 }} {{ floor @big | toString }} {{ float64 @n }} {{ @none | default 1e7 }} => 12345670 20260301 1234567 10000000`)
}

func TestNumbersOfAnyTypeCompareAndCalculate(t *testing.T) {
	t.Parallel()
	assertOutputs(t, `{{ eq @id @next }} {{ lt @id @next }} {{ eq @id 1234567890123456789 }} {{ ne @id 1234567890123456788 }} => false true true true
		{{ eq @id 1234567890123456789.0 }} {{ eq @next 1234567890123456789.0 }} {{ eq @wide 18446744073709551615 }} => true false true
		{{ eq @n 1234567.0 }} {{ eq @n 1 1234567 }} {{ gt @n 10.5 }} {{ ge @price 19.9 }} {{ le @price 19 }} {{ gt (int @price) 18 }} => true true true true false true
		{{ eq "a" "a" }} {{ lt "10" "9" }} {{ eq true false }} {{ eq @none nil }} {{ ne @none "a" }} => true true false true true
		{{ if @zero }}a{{ end }}{{ if @zeroPoint }}b{{ end }}{{ if @price }}c{{ end }}{{ if subf 1 1 }}d{{ end }} {{ @zeroPoint | default 5 }} {{ not @zero }} => c 5 true
		{{ addf @price 0.1 }} {{ divf @o.k 4 }} {{ round @price 0 }} {{ round 1.26 1 (divf 7 10) }} {{ int @price }} {{ add @price "2" }} {{ ceil @price }} => 20 0.25 20 1.2 19 21 20
		{{ repeat (int @o.k) "x" }} {{ index @l @o.k }} {{ until (int (add1 @o.k)) }} {{ dateInZone "2006-01-02" @n "UTC" }} => x b [0 1] 1970-01-15
		{{ has 1.0 @ints }} {{ has 3 @ints }} {{ has 4 @ints }} {{ has 1 @none }} {{ uniq @ints }} {{ without @ints 2.0 }} {{ deepEqual @o (dict "k" 1.0) }} => true true false false [1 2.0 3] [1 3] true
		{{ kindIs "float64" @n }} {{ kindIs "string" @price }} {{ typeOf @price }} {{ kindOf 1 }} {{ kindIs "invalid" @none }} => true false float64 int true`)
	for _, text := range []string{`{{ add .Input.wide 1 }}`, `{{ eq .Input.price "19.90" }}`, `{{ lt .Input.secret 10 }}`, `{{ lt .Input.none 10 }}`} {
		_, err := run(t, text)
		assert.ErrorContains(t, err, "failed in line 1", text)
	}
}

func TestWhatIsAbsentIsNeverPrinted(t *testing.T) {
	t.Parallel()
	for action := range strings.SplitSeq(`@none;@null;@none.deeper;index .Input "none";get .Input "none";int @none;add @none 1;mulf @null 2;`+
		`toString @none;quote @none;printf "%s-%v" "a" @none;print @null;urlquery @none;html @none;join "," @none;date "2006" @none;`+
		`@none | int | toString;first (list)`, ";") {
		_, err := run(t, "app:{{ "+strings.ReplaceAll(action, "@", ".Input.")+" }}")
		assert.ErrorIs(t, err, gotemplate.ErrNoValue, action)
	}
}

func TestATemplateCanAskAboutWhatIsAbsent(t *testing.T) {
	t.Parallel()
	assertOutputs(t, `{{ @none | default "d" }} {{ @none.deeper | default "d" }} {{ @none | int | default 5 }} {{ coalesce @null @none "c" }} {{ or @none "o" }} => d d 5 c o
		{{ if @none }}a{{ else }}b{{ end }}{{ with @null }}c{{ end }}{{ range @none }}d{{ end }}{{ $x := @none }}{{ empty $x }} => btrue
		{{ hasKey .Input "none" }} {{ hasKey .Input "null" }} {{ dig "o" "x" "d" .Input }} {{ eq (get .Input "none") "" }} {{ get @o "k" }} {{ toJson @null }} => false true d true 1 null
		{{ gt (int @none) 3 }} {{ lt (int @none) 10 }} {{ eq (int @none) 0 }} {{ if int @none }}a{{ end }}. => false false false .`)
}

func TestPrintingAnEmptyTextIsNotSilence(t *testing.T) {
	t.Parallel()
	for text, silent := range map[string]bool{`{{ .Input.empty }}`: false, `{{ if .Input.none }}a{{ end }}`: true, `a`: false} {
		template, err := gotemplate.Compile(text)
		require.NoError(t, err)
		output, err := template.RunJSON(t.Context(), sandbox.NewDocument([]byte(input)))
		require.NoError(t, err)
		assert.Equal(t, silent, output.Silent, text)
	}
}

func TestTextThatHoldsNoNumberIsNotZero(t *testing.T) {
	t.Parallel()
	assertOutputs(t, `{{ lt (int @secret) 10 }} {{ lt (float64 @empty) 10 }} {{ eq (atoi @secret) 0 }} {{ @secret | int | default 5 }} {{ cat "a" (int @secret) }} => false false false 5 a
		{{ int "08" }} {{ int "0x1f" }} {{ int "19.90" }} {{ addf "010" " 1" }} {{ atoi "010" }} {{ int "18446744073709551615" }} => 8 31 19 11 10 18446744073709551615`)
	for _, action := range []string{`int .Input.secret`, `add .Input.empty 1`, `round .Input.secret 1`} {
		_, err := run(t, "{{ "+action+" }}")
		assert.ErrorIs(t, err, gotemplate.ErrNoValue, action)
	}
}

func TestIntegersNeitherWrapAroundNorGoThroughAFloat(t *testing.T) {
	t.Parallel()
	assertOutputs(t, `{{ round @id 0 }} {{ int 1234567890123456789.5 }} {{ ceil 1234567890123456789.5 }} {{ floor 0.99999999999999999999 }} => 1234567890123456789 1234567890123456789 1234567890123456790 0`)
	for _, action := range []string{`mul .Input.id 100`, `add1 9223372036854775807`, `sub -9223372036854775807 2`, `round 1234567890123456789.5 0`} {
		_, err := run(t, "{{ "+action+" }}")
		assert.ErrorContains(t, err, "failed in line 1", action)
	}
}
