// Package inputstatus finds the routes and filters that run well and yet let nothing in, from what their pods report.
// Its conditions exist only while they are False, and do not count towards Ready.
package inputstatus

import (
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// The types of the conditions.
const (
	RequestsAuthenticated = "RequestsAuthenticated"
	FilterPathsFound      = "FilterPathsFound"
)

// maxConfirmed bounds what status remembers. What the present pods report comes first.
const maxConfirmed = 1000

// Problem is a False condition.
type Problem struct{ Type, Reason, Message string }

// Judge returns an object's problems, and what its status.confirmed becomes. That list outlasts the pods, so that
// a stray request or a rare event after a restart is not taken for all there has been.
func Judge(kind string, object metav1.Object, stored []string, pods []podstatus.Inputs) (problems []Problem, confirmed []string) {
	routes, paths := map[string][]podstatus.RouteAuth{}, map[string]podstatus.FilterPath{}
	reported := sets.New[string]()
	for _, pod := range pods {
		for id, route := range pod.Routes {
			routes[id] = append(routes[id], route)
			if route.Accepted {
				reported.Insert(id)
			}
		}
		for id, path := range pod.Paths {
			path.Absent += paths[id].Absent
			paths[id] = path
			if path.Confirmed {
				reported.Insert(id)
			}
		}
	}
	known := sets.New(stored...).Union(reported)

	var refusing, absent []string
	for id, reports := range routes {
		if cause := judgeRoute(reports, known.Has(id)); cause != "" {
			refusing = append(refusing, cause)
		}
	}
	optional := "," + strings.Join(strings.Fields(object.GetAnnotations()[kinds.OptionalAnnotation]), "") + ","
	for id, path := range paths {
		if !known.Has(id) && path.Absent >= podstatus.EnoughAbsent && !strings.Contains(optional, ","+strings.ReplaceAll(path.Path, " ", "")+",") {
			absent = append(absent, describeAbsent(path))
		}
	}
	add := func(conditionType, reason string, causes []string) {
		if len(causes) > 0 {
			slices.Sort(causes)
			owner := reasons.Object{Kind: kind, Namespace: object.GetNamespace(), Name: object.GetName()}
			problems = append(problems, Problem{conditionType, reason, reasons.WithFix(check.Join(causes), reason, owner)})
		}
	}
	add(RequestsAuthenticated, reasons.AuthenticationFailing, refusing)
	add(FilterPathsFound, reasons.PathAbsent, absent)

	confirmed = slices.Concat(sets.List(reported), sets.List(known.Difference(reported)))
	confirmed = confirmed[:min(len(confirmed), maxConfirmed)]
	slices.Sort(confirmed)
	return problems, confirmed
}

func describeAbsent(path podstatus.FilterPath) string {
	if path.Part == kinds.PartitionKeyAnnotation {
		return fmt.Sprintf("annotation %s: no event has had a key at the path %.260s", path.Part, path.Path)
	}
	return fmt.Sprintf("%.260s: its filter has let no event pass, and the path %.200s has been absent from every one", path.Part, path.Path)
}

// judgeRoute returns why a route refuses its sender, or "". One that has worked must refuse for a while, so that a scanner raises nothing.
func judgeRoute(pods []podstatus.RouteAuth, hasWorked bool) string {
	var all podstatus.RouteAuth
	for _, pod := range pods {
		if pod.Accepted && !pod.Lasting {
			return ""
		}
		all.Part, all.Field, all.Missing = pod.Part, max(all.Field, pod.Field), all.Missing+pod.Missing
		all.Wrong, all.Lasting = all.Wrong || pod.Wrong, all.Lasting || pod.Lasting
	}
	credential := "token"
	if all.Field == "webhookSecret" {
		credential = "signature"
	}
	switch {
	case hasWorked && all.Lasting:
		return fmt.Sprintf("%.260s: it used to accept requests, and now refuses every one: the %s does not fit %s", all.Part, credential, all.Field)
	case !hasWorked && all.Wrong:
		return fmt.Sprintf("%.260s: every request has been refused: the %s does not fit %s", all.Part, credential, all.Field)
	case !hasWorked && all.Missing >= podstatus.EnoughMissing:
		return fmt.Sprintf("%.260s: every request has been refused: none has the %s that %s asks for", all.Part, credential, all.Field)
	}
	return ""
}
