import type { HTMLAttributes, RefAttributes } from 'react';
import type { ReversiBoardElement } from './element.js';
import type { BoardAttributes, ReversiBoardEventMap } from './events.js';
export * from './element.js';
/** React 19 listens to the event that follows `on`, letter for letter. */
type Listeners = {
    [Name in keyof ReversiBoardEventMap as `on${Name}`]?: (event: ReversiBoardEventMap[Name]) => void;
};
export type BoardProps = BoardAttributes & Listeners & Omit<HTMLAttributes<HTMLElement>, keyof BoardAttributes> & RefAttributes<ReversiBoardElement>;
declare module 'react' {
    namespace JSX {
        interface IntrinsicElements {
            'reversi-board': BoardProps;
        }
    }
}
