import { BRANCH, createFeatureTurn, FEATURE_DIRECTORY, FEATURE_OUTPUTS } from '../rig/feature.ts';

const QUESTION = 'Does an item with no quantity count once, or not at all? I assumed once.';

/** The demo steps for the first stages of a feature. */
export const FEATURE_SCENARIO = [
  {
    title: 'Another issue is labelled forge:feature, and its PRD has a question',
    runStep(rig, fixture) {
      fixture.feature = rig.openIssue({ title: 'Quantities', body: 'Let people order several of an item.' });
      rig.model.defaultTurn = createFeatureTurn();
      rig.model.enqueueTurns(createFeatureTurn({ 'questions.json': { questions: [QUESTION] } }));
      rig.addLabel(fixture.feature, 'forge:feature');
    },
  },
  {
    title: 'The maintainer answers',
    runStep: (rig, { feature }) => rig.postComment(feature, '/forge answer Once.'),
  },
  {
    title: 'And goes on to the tech spec',
    runStep: (rig, { feature }) => rig.postComment(feature, '/forge feature tech'),
  },
  {
    title: 'The PRD is edited by hand, and the maintainer types /forge status',
    runStep(rig, { feature }) {
      rig.commitFiles(
        { [`${FEATURE_DIRECTORY}/PRD.md`]: `${FEATURE_OUTPUTS['PRD.md']}\nPrices are in cents.\n` },
        BRANCH,
      );
      rig.postComment(feature, '/forge status');
    },
  },
  {
    title: '/forge next verifies the PRD alone',
    runStep: (rig, { feature }) => rig.postComment(feature, '/forge next'),
  },
];
