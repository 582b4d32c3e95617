package sensorspec_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheNameOfADependencyMayBeAPlaceholderOnlyWhereAParameterOverwritesIt(t *testing.T) {
	t.Parallel()
	findings := sensorFindings(t, dependencyA, `{
		template: {name: t, http: {url: "http://a", payload: [{dest: a, src: {dependencyName: LATER}}, {dest: b, src: {dependencyName: LATER}}]}},
		parameters: [{dest: http.payload.0.src.dependencyName, src: {dependencyName: a, dataKey: body.name}}]}`)
	assertSoleFinding(t, findings.Invalid, "spec.triggers[0].template.http.payload[1].src.dependencyName: ")
	assert.Empty(t, findings.Warnings)
}
