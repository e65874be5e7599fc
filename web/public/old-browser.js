// Written for any browser, since the ones that it is for cannot read the app. Cascade layers came with Safari 15.4.
if (!window.CSSLayerBlockRule) location.replace('/old-browser');
