// Routes live in the fragment, so that any static host and any sub-path can serve them.

export const screenInAddress = (): string => /^#\/?([^/?]*)/.exec(location.hash)?.[1] || 'analyse';

export const queryInAddress = (): string => location.hash.split('?').slice(1).join('?');
