package metricdocs

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Query is one of the dashboard's.
type Query struct {
	// Row and Panel are titles.
	Row, Panel   string
	Expr, Legend string
}

// Dashboard returns its queries for all namespaces, with a value for Grafana's rate interval.
func Dashboard(t testing.TB, rateInterval string) (queries []Query) {
	t.Helper()
	var dashboard struct {
		Panels []struct {
			Type, Title string
			Targets     []struct{ Expr, LegendFormat string }
		}
	}
	require.NoError(t, json.Unmarshal([]byte(Read(t, "examples/grafana/millrace.json")), &dashboard))
	variables, row := strings.NewReplacer("$namespace", ".+", "$__rate_interval", rateInterval), ""
	for _, panel := range dashboard.Panels {
		if panel.Type == "row" {
			row = panel.Title
			continue
		}
		require.NotEmpty(t, panel.Targets, panel.Title)
		for _, target := range panel.Targets {
			queries = append(queries, Query{row, panel.Title, variables.Replace(target.Expr), target.LegendFormat})
		}
	}
	require.NotEmpty(t, queries)
	return queries
}
