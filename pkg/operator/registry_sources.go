package operator

var sourcesControllers = []registration{}
