package buspod

import (
	"context"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
)

// inputsInterval is how often the tallies are read. Requests and events only count, and never wait for the board.
const inputsInterval = time.Second

// WatchInput adds a route or a filter to the health. It comes before Run. report adds its entries to maps that are not nil.
func (p *Pod) WatchInput(report func(podstatus.Inputs)) { p.inputs = append(p.inputs, report) }

func (p *Pod) showInputs(ctx context.Context) {
	logged := map[string]bool{}
	for len(p.inputs) > 0 && sleep.For(ctx, inputsInterval) {
		inputs := podstatus.Inputs{Routes: map[string]podstatus.RouteAuth{}, Paths: map[string]podstatus.FilterPath{}}
		for _, report := range p.inputs {
			report(inputs)
		}
		p.Board.UpdateHealth(func(h *podstatus.Health) { h.Inputs = inputs })
		for id, path := range inputs.Paths {
			if path.Absent >= podstatus.EnoughAbsent && !logged[id] {
				logged[id] = true
				p.log().Info("A filter's path has been absent from every event so far", "name", path.Part, "path", path.Path)
			}
		}
	}
}
